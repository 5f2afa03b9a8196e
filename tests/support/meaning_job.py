"""A model-written job with an omission, two swapped lines and an addition."""

LEFT_OUT = "and the mayor thanked the volunteers who had cleaned the park"
ADDED = "und gießen Sie unbedingt die Tomaten im Gewächshaus"
ROWS = [
    ("The museum is closed on Sundays.", "Das Museum ist sonntags geschlossen."),
    (
        f"The committee approved the budget on Monday, {LEFT_OUT}.",
        "Der Ausschuss billigte am Montag den Haushalt.",
    ),
    ("The train leaves at nine in the morning.", "Unser Hund schwimmt gern im See."),
    ("Our dog loves to swim in the lake.", "Der Zug fährt um neun Uhr morgens ab."),
    (
        "Please close the window before you leave the office.",
        f"Bitte schließen Sie das Fenster, bevor Sie das Büro verlassen, {ADDED}.",
    ),
    ("(Applause)", "(Beifall)"),
]
TABLE = "source\toutput\n" + "".join(f"{source}\t{output}\n" for source, output in ROWS)
BASQUE = (
    "source\toutput\n"
    "The museum is closed on Sundays.\tMuseoa itxita dago igandeetan.\n"
    "The train leaves at nine in the morning.\tTrena goizeko bederatzietan ateratzen da.\n"
)
