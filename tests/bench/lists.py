"""Spelling lists such as a school sends home. Model-written."""

SPELLING_LISTS = {
    "long a": "rain train paint snail wait mail play stay gray tray away today cake brave eight",
    "rhyming": "night light right might sight tight fight bright flight high sigh thigh",
    "sight words": "said were there where come some have give live does what want many any because",
    "blends": "black clock flag plant spring string splash grass dress frog swim stamp drink",
    "r-controlled": "bird girl first shirt third turn hurt nurse burn fern storm north farm shark",
}
