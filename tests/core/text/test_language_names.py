import pytest

from gramlight_core.text.languages.names import closest_tag, likely_tag

OPUS_CHINESE = "cjy_Hans cmn cmn_Bopo cmn_Hans cmn_Hant cmn_Latn lzh yue_Hans yue_Hant"
OPUS_ARABIC = "acm afb apc ara_Latn ara arq ary arz"
M2M = "de he no pt tl zh"
NLLB = "arb_Latn arb_Arab nno_Latn nob_Latn tgl_Latn yue_Hant zho_Hans zho_Hant"
MBART = "de_DE en_XX tl_XX zh_CN"


@pytest.mark.parametrize(
    ("wanted", "tags", "expected"),
    [
        ("zh", OPUS_CHINESE, "cmn_Hans"),
        ("zh-TW", OPUS_CHINESE, "cmn_Hant"),
        ("cmn_Latn", OPUS_CHINESE, "cmn_Latn"),
        ("ar", OPUS_ARABIC, "ara"),
        ("ar-SA", OPUS_ARABIC, "ara"),
        ("nb", M2M, "no"),
        ("fil", M2M, "tl"),
        ("iw", M2M, "he"),
        ("pt-BR", M2M, "pt"),
        ("zh-TW", NLLB, "zho_Hant"),
        ("zh-hk", NLLB, "zho_Hant"),
        ("zh", NLLB, "zho_Hans"),
        ("no", NLLB, "nob_Latn"),
        ("ar", NLLB, "arb_Arab"),
        ("fil-PH", MBART, "tl_XX"),
        ("en-GB", MBART, "en_XX"),
        ("pt-PT", "pt_BR pt_PT es", "pt_PT"),
        ("ko", NLLB, None),
    ],
)
def test_each_family_of_models_gets_its_own_spelling(wanted, tags, expected):
    assert closest_tag(wanted, tags.split()) == expected


def test_a_region_can_imply_a_script():
    assert [likely_tag(tag)[1] for tag in ("zh-MO", "zh-Hans-TW", "sr", "sr_ME")] == [
        *("Hant", "Hans", "Cyrl", "Latn")
    ]
