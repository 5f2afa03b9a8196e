"""Answers in the second reader's form, for a scripted server."""

import json


def error(words, correction, category="Accuracy/Mistranslation", severity="Major", preceding=""):
    return {
        "words": words,
        "preceding": preceding,
        "reason": "It says something else.",
        "category": category,
        "severity": severity,
        "correction": correction,
    }


def errors(*found):
    return json.dumps({"errors": found})


def material(request):
    """The texts of a request, such as its "source" and "translation"."""
    return json.loads(request["messages"][-1]["content"])
