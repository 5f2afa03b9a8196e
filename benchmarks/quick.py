"""The figures that users feel most, from few runs: enough to see a large change."""

import keystrokes
import scoring
import starting


def main():
    keystrokes.main(sizes=(120, 1_000), places=[False], turns=1)
    scoring.main([each for each in scoring.WORKS if each[0] != "TER"], turns=2)
    starting.main(turns=7)
