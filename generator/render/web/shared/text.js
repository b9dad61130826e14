// Words and numbers as they are shown.

/** A word's letters. Indexing a string would cut some alphabets' letters in half. */
function lettersOf(word) {
  return [...word];
}

/** Upper case with the same number of letters, as in wordlists/normalise.py. */
function capitals(word) {
  return lettersOf(word.replaceAll("ß", "ẞ"))
    .map((letter) => (lettersOf(letter.toUpperCase()).length === 1 ? letter.toUpperCase() : letter))
    .join("");
}

function numeral(number) {
  return number.toLocaleString("en");
}

function counted(number, noun) {
  return `${numeral(number)} ${noun}${number === 1 ? "" : "s"}`;
}
