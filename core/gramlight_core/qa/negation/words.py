"""How each language says no.

An entry is a regular expression in lower case, in which `_` is a space and `~` any letters.
"""

from typing import NamedTuple


class Words(NamedTuple):
    plain: str  # negations that a translation must keep in some form
    idioms: str  # hold such a word but deny nothing, or are often put another way
    implied: str  # deny too, but are translated more freely or join a plain one: "without", "nor"
    loose: str  # may stand for a negation, but mostly do not, such as "unknown" or "only"
    is_spaced: bool = True  # else an entry may be any part of a word


WORDS = {
    "en": Words(
        plain=r"""not(?!_(?:only|just|merely)) cannot \w++(?<=n)'t
            (?:do|does|did|is|was|ca|could|would|have|ai)nt never no(?![.,!?:;]|_?\d) none
            nobody nothing nowhere neither unable""",
        idioms=r"""not_(?:to_mention|least|until|bad|un(?!der|i)\w+) or_not(?!_\w)
            whether_or_not if_not(?=,|_(?:all|most|more|the)\b) why_(?:not|don't) never_mind
            none_other
            no_(?:matter|doubt|wonder|problem|worries|time|(?:sooner|later|less|fewer)_than)
            nothing_(?:but|more|short) (?:can't|cannot|couldn't)_(?:wait|help|be_more)
            wouldn't_mind (?:don't|not)_hesitate (?<=ain't_)no (?<=,_)\w++(?<=n)'t_\w+(?=\?)
            \w++(?<=n)'t_(?:it|you|they|we|that)(?=[^.!]{0,80}\?)""",
        implied=r"""nor without unless non-?(?!e|sense|chal)\w+ lack(?:s|ed)? absence
            fail(?:s|ed)?_to impossible inability invalid
            un(?:likely|happy|satisfied|clear|available) not_(?:only|just|merely)""",
        loose=r"""no un(?!der|i[tvfoq]|til)\w{3,} \w{3,}less(?:ly|ness)? (?<=\w-)free fail~
            refus~ den(?:y|ie[sd]|ying) dis(?:agree|like|abl|satis|regard|allow|hon|prop|cont)~
            im(?:poss|prob|prop|mort|part|mob|perf|prac|pat|mat|mor|bal)~ il(?:leg|lit|log)~
            irr[ae]~
            in(?:ab|ac|ad|app|cap|comp|consi|conv|corr|cur|def|dep|dir|ef|el|ev|ex[ph]|freq|sig|suf|vis)~
            in(?:tol|sec|sens|nocen|numer|cred|dis|eq|stab|formal|hum|just|var)~ a(?:sym|typ)~
            mis(?:und|tak|us|s(?:e[sd]|ing)?\b)~ malfunc~ hardly barely scarcely few little
            rare~ seldom instead rather except~ avoid~ prevent~ stop~ ceas~ los(?:[est]|es|ing)
            ignor~ neglect~ exclu~ ban(?:s|ned)? prohibit~ forb[ia]d~ poor~ bad~ wrong~ false~
            far regardless zero reluctan~ struggl~ limited gone deaf blind silent hate~ nope nah
            remember only lack~ absent invalid~ lest refrain~ anonymous shortage outside out_of
            still""",
    ),
    "de": Words(
        plain="""nicht(?!_nur) nichts kein(?:e[mnrs]?|s|erlei|eswegs|esfalls)? nie niemals
            niemand~ nirgend~ weder""",
        idioms=r"""nicht_(?:zuletzt|wahr|allein|umhin|einfach_nur) oder_nicht warum_nicht
            (?:kein|keinen)_(?:wunder|problem|zweifel)
            nicht(?=[^.!]{0,60}\?)(?<=(?:du|sie|es|das|wir)_(?:\w+_)?nicht)
            nichts_(?:anderes_)?als wenn_nicht""",
        implied=r"ohne nicht\w+ nicht_nur unmöglich~ sei_denn",
        loose=r"""nein un(?!ter|s\b|ser|d\b|i[vfo]|bedingt|gefähr|fall)\w{3,}
            ~los(?:e[mnrs]?|igkeit)? \w+frei(?:e[mnrs]?)? fehl(?:t|te|ten|end~|en|geschlagen)
            mangel~ kaum ~weiger~ ~scheiter~ illegal~ in(?:akz|komp|eff|dir|stab|akt|off)~
            irr(?:el|ev|eg)~ erst wenig selten null falsch~ andernfalls versag~ unterlass~
            ~m[ei]{2}d~ miss(?!ion)~ schwierig egal verbot~ untersag~ ausgeschlossen verzicht~
            versäum~ aufhör~ ausbl~ ausgebl~
            ~un(?:fähig|möglich|abhängig|verträglich|zufrieden)~ (?<=weder.{1,99})noch""",
    ),
    "fr": Words(
        plain=r"""pas(?<!(?:un|le|les|des|ce|premier)_pas) aucun~ nul(?:le|lement)? rien jamais
            guère (?<=\bn(?:e_|')(?:\w+_){1,2})plus""",
        idioms="(?:pas|non)_(?:seulement|uniquement) ou_pas pourquoi_pas pas_à_pas rien_que",
        implied="non(?![.,!?]) sans ni absen[tc]~ manqu~ impossib~ incapab~",
        loose="""non ne n(?=') personne peu rare~ sauf refus~ échou~ dépourvu~ a(?:sym|typ)~
            in(?:conn|suff|util|eff|ad|ac|chang|dép|disp|exp|comp|corr|cert|val|vis|hab|at|ég|ex[ia])~
            im(?:prob|préc|prév|parf)~ ill[éi]~ irr~ évit~ empêch~ cess~ ignor~ interdi~ exclu~
            mal faute""",
    ),
    "es": Words(
        plain="no(?![.,!?])",
        idioms="no_(?:s[oó]lo|solamente|obstante|importa) o_no por_qué_no de_nada",
        implied="""nunca jamás ningun~ ningún nadie nada tampoco ni sin(?!_embargo) ausen~
            falta care[cz]~ imposib~ incapa~""",
        loose="""no apenas nieg~ neg(?:ó|ar~) des(?:conoc|favor|igual|activ)~ a(?:sint|típ)~
            in(?:sufi|útil|efi|adec|depend|esper|comp|corr|cier|vál|nec|exis|visi|usu|acti|disp)~
            im(?:prob|prev|prec)~ ileg~ irr~ poc[oa]s? escas~ salvo excepto evit~ imp[ie]d~
            ignor~ prohib~ exclu~ mal libre~ rechaz~ falta~ caren~ frac[a]s~ nul[oa]""",
    ),
    "pt": Words(
        plain="não(?![.,!?])",
        idioms="não_(?:s[oó]|somente|apenas|obstante|importa) ou_não por_que_não de_nada",
        implied="""nunca jamais nenhum~ ninguém nada tampouco nem sem ausên~ ausente~ falta
            care[cç]~ impossí~ incapa~""",
        loose="""não recus~ des(?:conhec|favor|igual|necess|ativ)~ a(?:ssint|típ)~
            in(?:sufi|útil|efi|adeq|depend|esper|comp|corr|exist|cert|vál|visí|com[u]|ativ|disp|alter)~
            im(?:prov|prev|prec)~ ileg~ irr~ pouc[oa]s? escass~ exceto evit~ imped~ ignor~
            proib~ exclu~ mal livre~ neg(?:a|ou|ar~) falh~ falta~ carên~ nul[oa]""",
    ),
    "it": Words(
        plain="non",
        idioms="non_(?:solo|soltanto|appena|importa) se_non (?:finché|fino_a_quando)_non",
        implied="""nessun~ niente nulla neanche nemmeno neppure né senza assen[zt]~ manca~
            priv[oaie] impossib~ incapac~""",
        loose="""no mai rifiut~ sconosciut~ a(?:sint|tip)~ im(?:prob|prev|prec)~ illeg~ irr~
            in(?:suffi|util|effi|adeg|dipend|attes|comp|cert|variat|visi|solit|esist|atti)~
            poc[oah]~ scars~ tranne evit~ imped~ smett~ ignor~ viet~ esclu~ fall[i]~""",
    ),
    "ro": Words(
        plain="nu n(?=-)",
        idioms="nu_(?:numai|doar) sau_nu nu_[^,.;]{1,40}?_decât până_(?:ce_|când_)?nu",
        implied="nici~ nimic nimeni nicăieri fără imposibil~ incapab~ non~",
        loose=r"""lips~ absen~ refuz~ eșu~ ne(?!go|gr|ces|vo[ia]|am|rv|ut|um|w)\w{4,} abia
            puțin~ in(?:sufi|util|efi|adec|depend|comp|corec|cert|vizi|exis)~ ileg~ evit~
            împiedic~ încet[a]~ ignor~ interzi~ exclu~ respin~""",
    ),
    "ru": Words(
        plain="не нет(?![,!]) нельзя невозможно нету",
        idioms=r"""не_(?:только|просто|менее|более|позднее|позже|раз|так_ли|правда_ли) или_нет
            (?:чуть|едва)_(?:ли_|было_)?не пока_(?:\w+_){0,3}?не почему_бы_(?:\w+_){0,2}?не""",
        implied="""ни ни(?:как|кто|ког|ком|кем|что|чег|чем|где|куд)~ без безо отсутств~
            невозможн~ не(?:чего|кого|кому|где|куда)""",
        loose=r"""нет бе[зс](?!опас|ед|пок)\w{4,} отказ~ лиш[её]н~
            не(?!скольк|котор|обходим|дел[яиьюе]|мец|фт|рв|вро|йро|б[оеа]\b|го\b|давн|кий|жели)\w{3,}
            мало редк~ едва вряд кроме избе[гж]~ прекрат~ перест[а]~ запре[тщ]~ исключ~ хватит""",
    ),
    "et": Words(
        plain=r"""ei pole(?:ks|vat|gi)? pol[nd]ud(?:ki)? ^ära ärge ärgem
            mitte(?<!\b(?:ei|pole)_[^,.]{0,60}mitte)(?![^,.]{0,40}_(?:ei|pole)\b)""",
        idioms=r"""mitte_(?:ainult|üksnes|vaid) või_mitte
            (?:ei|pole)_(?:\w+_){0,2}?(?:ainult|üksnes)""",
        implied=r"ega ilma mitte\w+ puudu(?:b|vad|s|sid|mi~)",
        loose=r"""mitte \w{3,}mat(?:a|u|ut|ud|ult|uks) eba\w{3,} umb\w+ puudu~ keel[dau]~
            vaevalt alles \w{3,}t(?:a|u|ult|uks) \w+vaba välti~ lakka~ loobu~ eita~ välista~""",
    ),
    "eu": Words(
        plain="ez ezin(?:_?go)?",
        idioms="ez_(?:ezik|bakarrik|soilik) ala_ez",
        implied="gabe(?:ko~)? ezinezko~ ezta",
        loose="""~gabe~ ~ezin~ ez(?:ezagun|egoki|ohiko|a)~ falta~ inoiz inor~ ezer~ inolako
            gutxi~ ezean ezik ~gaitz saihe[st]~ ekidi~ bazter~""",
    ),
    "ar": Words(
        plain="[وف]?(?:لا|لم|لن|ليس(?:ت|وا|ا)?|لست|لسنا) [أإ]لّ?ا(?=_[يتن])(?<=ألا)",
        idioms=r"""[وف]?لا_(?:سيّ?ما|بد|شك|بأس|[يت]زال) [أا][مو]_لا [وف]?(?:ليس|ليست)_فقط
            [وف]?(?:لا|لم|لن|ليس|ليست)_(?:[^\s.،]+_){1,6}?(?:إلا|سوى|فحسب)""",
        implied="[وفبل]?(?:ال)?(?:غير|عدم|دون|بلا|مستحيل~)",
        loose=r"""[وف]?(?:إلا|ألا|سوى|قلما|بالكاد|بدلا?ً?ا?|أبدا?ً?ا?|قط|كلا) لئلا اللا\w+
            [وف]?ما(?=_(?:كان|من|عاد|إن)) [وف]?[يت]?(?:فشل|رفض|فتقر|عجز|تعذر)~
            ~(?:عديم|نادر|نقص|غائب|غياب|ممنوع|تجنب|مجهول|نفى|ستحيل)~""",
    ),
    "hi": Words(
        plain="नहीं नही मत न",
        idioms=r"""न_(?:केवल|सिर्\u092b\u093c?|सिर्\u095e|जाने) ही_नहीं या_नहीं क्यों_न(?:हीं)? है_न
            (?:कुछ|कोई|कहीं|कभी|किसी)_न_(?:कुछ|कोई|कहीं|कभी|किसी) जब_तक[^।,]{0,60}?_न(?:हीं)?""",
        implied=r"बिना बगैर बग\u093cैर गैर~ असंभव",
        loose=r"""ना अ(?:सम|सफल|वैध|ज्ञात|स्वी|नुचित|योग्य|भाव|क्षम|नजान|सुर|सह|प्र|स्प)~ ~रहित ~हीन
            नाकाम~ विफल~ इन्?कार इंकार मना बे(?!हतर|हद|ट|च|श)\w{3,} कमी मुश्किल बजाय""",
    ),
    "ne": Words(
        plain=r"""छैन~ होइन~ हैन थिएन~ \w+(?:दैन|दैनन्|दैनौं|दैनौँ|ेनन्|एनन्) (?:भ|ग|पा|आ|दि|लि)एन
            (?:गरे|सके|परे|रहे|सकिए|गरिए)न""",
        idioms="मात्र_?(?:होइन|हैन|नभई|नभएर)",
        implied="~(?:बिना|विना) गैर~ न(?:भ|हु|गर|सक)~",
        loose=r"""न(?:पा|दि|रह|आ|ला|पर|जा|मि|दे|खा|लि|बु|चा|मा|छो|रा)~ न ~(?:रहित|हीन)
            \w+(?:ेन|एन|िन|न्न) ~(?:दैन|छैन|होइन|थिएन)~ अ(?:भाव|सफल|सम्भव|समर्थ|स्वी)~ बाहेक""",
    ),
    "si": Words(
        plain="නැත නැහැ නෑ නොවේ නොව නොමැත නොවෙයි නෙවෙයි නෙමෙයි බැහැ බෑ එපා නොහැක~",
        idioms="පමණක්_(?:නොව|නොවේ|නෙවෙයි)",
        implied=r"නො\w* නැති~ බැරි",
        loose="~නො~ ~නැ(?:ත|ති|හැ|ද්ද)~ බැරි~ තොර රහිත~ කිසි~ හැර මිස තහනම්~",
    ),
    "zh": Words(
        plain="""没有? 沒有? 并非 並非 无法 無法 未能 [从從尚并並均][未] [均都并並][无無]
            [请請切]勿 不(?=[是会會能要想再可应應该該需用在知让讓得敢愿願肯像喜存具包支允])""",
        idioms=r"""不得不 不可[思避或]. 要不 (.)[不没沒]\g<-1> [淹沉埋出吞覆][没沒]
            [没沒][收落错錯想事] 不知[何所不道] 不是[^，。]{0,20}[吗嗎]""",
        implied="[并並都从從绝絕]不",
        loose="""不(?![仅僅但过過断斷同]) 未(?![来來]) [无無](?![论論线線数數]) 非(?![常洲])
            [勿否莫免缺] (?<![特区區分性级級类類识識个個告])[别別](?![人的]) 拒[绝絕] 禁止
            [难難]以 失[败敗去]""",
        is_spaced=False,
    ),
    "ja": Words(
        plain="ない なかっ ません ず(?=[、に]) 無い",
        idioms="""(?:なければ|なくては|なきゃ|ないと|ねば)(?:なら|いけ|なり)(?:ない|なかっ|ません|ず)
            かも(?:しれ|知れ)(?:ない|ません)
            (?:違い|ちがい|しか|過ぎ|すぎ|ざるを[得え])(?:ない|ありません|ません)
            (?:では|じゃ)(?:ない|ありません)(?:か|でしょうか|だろうか|ですか|の|[?？]) ませんか
            すみません [少危切]な(?:い|かっ)
            (?:申し訳|仕方|しかた)が?(?:ない|ありません|ございません) もったいない とんでもない
            (?:かかわら|関わら|拘ら|問わ|思わ|必|ま|は|相変わら|絶え|のみなら|わ)ず
            しか[^。、]{1,12}?(?:ない|なかっ|ません)""",
        implied="なし 不可能",
        loose=r"""なく なけれ なさ(?!い) [無不未] 非(?!常) [欠拒否禁] ぬ(?=[\p{Han}。、]) まい
            な[。！!」] ねえ ねー ナシ 以外 にく[いく] づら ダメ だめ 駄目 やめ 嫌 苦手 ゼロ""",
        is_spaced=False,
    ),
    "ko": Words(
        plain="""않 못 없(?!이|[애앤앴]) 아[니닌닙님닐녔] (?<![가-힣])안(?=_|[되돼된됩])
            지_?(?:마|말)""",
        idioms="""뿐만?_?아니 아니면 [뿐만]이_아니 잘못 연못 못지_?않 밖에_?없
            (?:끊임|틀림|상관|관계|어김|다름|수|어이)없 수밖에_없 지_?않으면_안 지_?않을까
            얼마_(?:지나지_않|안|되지_않) 지_?(?:마[을련음지]|말[했하씀])""",
        implied="없이 모[르른를릅] 몰[라랐] 불가",
        loose="""불(?:법|필요|확실|충분|편|안정|분명|공|투명|만) 부[족적정] 실패 거[부절]
            무[관시해] 말[고아라] 금지 (?<![가-힣])[비미](?![국용교행슷록디술래])[가-힣]{2}
            드[물문] 제외 싫""",
        is_spaced=False,
    ),
}
