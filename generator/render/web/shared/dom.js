// Builds elements. Strings only ever become text nodes, so a user's text is never read as markup.

function byId(id) {
  return document.getElementById(id);
}

function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Text for screen readers only. */
function spoken(text) {
  return element("span", { class: "spoken" }, text);
}

/** Unlike `disabled`, this leaves a button with the keyboard's focus if it has it. */
function setAvailable(button, isAvailable) {
  button.setAttribute("aria-disabled", !isAvailable);
}

function pageData() {
  return JSON.parse(byId("data").textContent);
}
