"""The options that books, worksheets and exports share."""

from generator.declaration import Form, Option

TITLE = Option(Form.TEXT, "The title.", usual="Word Ladders")
ANSWERS = Option(Form.CHOICE, "Where the key goes.", choices=("back", "separate", "none"))
PER_PAGE = Option(Form.WHOLE, "Puzzles on a page.", "N")
CASE = Option(Form.CHOICE, "Of the ladders' letters.", usual="upper", choices=("upper", "lower"))
