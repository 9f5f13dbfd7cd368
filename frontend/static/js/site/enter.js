// Enter in a field presses its form's first button, which may be far from the field.

/** Have Enter in a field press the next button after that field instead. */
export function pressTheNextButtonOnEnter() {
  addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLInputElement) || !field.form) return;
    const controls = [...field.form.elements];
    const button = controls.slice(controls.indexOf(field)).find((control) => control instanceof HTMLButtonElement);
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    button.click();
  });
}
