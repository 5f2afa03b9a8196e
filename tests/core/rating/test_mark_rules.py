from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.rating.mark_rules import category_choices, is_marked, new_mark
from gramlight_core.rating.ratings import ErrorSpan, Method
from gramlight_core.rating.scheme import RatingScheme
from gramlight_core.rating.suggestions import OMISSION, SuggestedError

MQM = RatingScheme()
ESA = RatingScheme(method=Method.ESA)


def test_an_omission_keeps_its_words_in_mqm_and_goes_on_the_token_in_esa():
    given = "Major", Side.SOURCE, (0, 4), OMISSION
    assert new_mark(MQM, *given) == ErrorSpan("Major", OMISSION, Side.SOURCE, (0, 4))
    assert new_mark(ESA, *given) == ErrorSpan("Major", "", Side.MISSING, None)


def test_another_error_on_the_same_words_does_not_mark_an_omission():
    omission = SuggestedError(Message("Missing"), Side.OUTPUT, (0, 4), OMISSION)
    assert not is_marked(MQM, omission, [ErrorSpan("Minor", "Other", Side.OUTPUT, (0, 4))])
    assert is_marked(MQM, omission, [ErrorSpan("Minor", OMISSION, Side.OUTPUT, (0, 4))])


def test_only_a_category_with_several_labels_asks_further():
    scheme = RatingScheme(categories=("Accuracy/Addition", OMISSION, "Style/Awkward"))
    accuracy, style = category_choices(scheme)
    assert [each.name for each in accuracy.subcategories] == ["Addition", "Omission"]
    assert style == ("Style", "Style/Awkward", ())
