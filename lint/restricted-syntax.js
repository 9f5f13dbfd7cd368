// These are the selectors for ESLint's no-restricted-syntax rule.

const GETTEXT = "CallExpression[callee.name=/^[np]?gettext$/]";

// A text looks like a sentence if it starts with a capitalised word, has a word that ends a sentence, or is a word
// that waits to be glued on, as in "3" + " left".
const SENTENCE_LIKE = String.raw`/^[A-Z]([a-z]+\b|’| [a-z])|[a-z][.!?…]( |$)|^[,.:]? [a-z]+( |$)/`;
const ANY_WORD = "/[a-z]{2}/";

// Names of keys are compared and looked up, and an Error is for a programmer.
const NOT_FOR_PLAYERS = [
  `${GETTEXT} > Literal`,
  "BinaryExpression[operator=/^[!=]==$/] > Literal",
  "Property > .key",
  "NewExpression[callee.name='Error'] *",
].join(", ");

// In these positions, any word at all reaches a player.
const SHOWN = [
  "CallExpression[callee.name=/^(announce|alertPlayer|write|writeOrHide)$/] > .arguments",
  "CallExpression[callee.property.name=/^(remark|mention|note)$/] > .arguments",
  "CallExpression[callee.name='make'] > .arguments:not(:nth-child(1), :nth-child(2))",
  "CallExpression[arguments.0.value=/^aria-(label|valuetext)$/] > .arguments:nth-child(2)",
  "AssignmentExpression[left.property.name=/^(textContent|title)$/] > .right",
].join(", ");

const message = "Text for a player goes through gettext, as a whole sentence or label.";

export const UNTRANSLATED = [
  { selector: `Literal[value=${SENTENCE_LIKE}]:not(${NOT_FOR_PLAYERS})`, message },
  { selector: `TemplateElement[value.raw=${SENTENCE_LIKE}]:not(${NOT_FOR_PLAYERS})`, message },
  { selector: `Literal[value=${ANY_WORD}]:matches(${SHOWN})`, message },
  { selector: `ConditionalExpression:matches(${SHOWN}) > Literal[value=${ANY_WORD}]`, message },
  { selector: `TemplateLiteral:matches(${SHOWN}) > TemplateElement[value.raw=${ANY_WORD}]`, message },
  {
    selector: `${GETTEXT}:matches([arguments.0.type!='Literal'], [callee.name!='gettext'][arguments.1.type!='Literal'])`,
    message: "makemessages finds a text only if it is a plain string.",
  },
  { selector: `TemplateLiteral ${GETTEXT}`, message: "makemessages does not look inside a template literal." },
];

const IGNORES_THE_RESULT =
  "[callee.name=/^(addEventListener|setInterval|setTimeout)$/], [callee.property.name='addEventListener']";

export const TRICKS = [
  {
    selector: ":not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)",
    message: "Give an assignment a statement of its own.",
  },
  {
    selector: `CallExpression:matches(${IGNORES_THE_RESULT}) > ArrowFunctionExpression > LogicalExpression.body`,
    message: "Use an if statement.",
  },
];
