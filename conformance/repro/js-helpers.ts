/** The functions that a JavaScript reproducer may carry, by the names that call for them. Each may use those before it. */
import { FRAME_SIZE, MAX_ERRORS, SENTINEL } from '../program/program.js';

const BYTE = `0x${SENTINEL.toString(16).toUpperCase()}`;

export const JS_HELPERS: Record<string, string> = {
  'failures|only_warn': 'let failures = 0, only_warn = 0;',
  expect: `function expect(holds, message) {
  if (holds) return;
  console.log(only_warn ? "warning:" : "FAIL:", message);
  if (!only_warn) failures++;
}`,
  pointer: 'let pointer;',
  mapped: 'let mapped;',
  'applies_only_if|NotApplicable': `class NotApplicable extends Error {}
function applies_only_if(holds, what) {
  if (!holds) throw new NotApplicable("Nothing to test: this needs " + what);
}`,
  text_of: 'const text_of = (address) => (address ? memory.stringAt(address) : "");',
  gl_version: `/* 15 for 1.5. */
function gl_version() {
  const [, major = 1, minor = 1] = /^(\\d+)\\.(\\d)/.exec(text_of(glGetString(GL_VERSION))) ?? [];
  return 10 * major + Number(minor);
}`,
  has_extension:
    'const has_extension = (name) => text_of(glGetString(GL_EXTENSIONS)).split(" ").includes(name);',
  TYPES: `const TYPES = { byte: Int8Array, ubyte: Uint8Array, short: Int16Array, ushort: Uint16Array, int: Int32Array, uint: Uint32Array, float: Float32Array, double: Float64Array };`,
  unwritten: `/* Memory of the target's own kind. Bytes that are never written hold ${BYTE}. */
function unwritten(type, bytes, guardBefore) {
  const allocation = memory.allocate(bytes, guardBefore);
  allocation.bytes().fill(${BYTE});
  return { type, allocation, bytes: () => allocation.bytes() };
}`,
  at: 'const at = (array, offset = 0) => array.allocation.pointer(offset, array.type);',
  values: 'const values = (array) => new TYPES[array.type](new Uint8Array(array.bytes()).buffer);',
  put: `/* From \`offset\`, lays the values down \`copies\` times, in elements of \`size\` that are \`stride\` bytes apart. */
function put(array, offset, size, stride, copies, type, numbers) {
  const count = numbers.length / size;
  for (let n = 0; n < count * copies; n++) {
    const element = TYPES[type].from(numbers.slice((n % count) * size, (n % count + 1) * size));
    array.bytes().set(new Uint8Array(element.buffer), offset + n * stride);
  }
}`,
  array_of: `function array_of(type, numbers) {
  const bytes = new Uint8Array(TYPES[type].from(numbers).buffer), array = unwritten(type, bytes.length);
  array.bytes().set(bytes);
  return array;
}`,
  texture_units: `function texture_units() {
  const units = unwritten("int", 4);
  glGetIntegerv(GL_MAX_TEXTURE_UNITS, at(units));
  return values(units)[0];
}`,
  'guarded|remember_memory|check_memory': `/* Where the target's memory has guard pages, each array lies against one. */
const watched = [];
function guarded(name, type, bytes, guardBefore) {
  watched.push({ name, ...unwritten(type, bytes, guardBefore) });
  return watched.at(-1);
}
function remember_memory() {
  for (const array of watched) array.copy = array.bytes().join();
}
function check_memory() {
  for (const array of watched) {
    expect(array.copy === array.bytes().join(), "GL changed " + array.name);
    expect(!array.allocation.guardTouched?.(), "GL went outside " + array.name);
  }
}`,
  'get_pointer|UNWRITTEN': `const UNWRITTEN = unwritten("ubyte", 8);
function get_pointer(getter, pname) {
  const table = memory.table([at(UNWRITTEN)]);
  getter(pname, table.pointer);
  return table.first();
}`,
  points_at: 'const points_at = (address, array, offset) => array.allocation.offsetOf(address) === offset;',
  expect_equal: `function expect_equal(what, value, expected) {
  expect(value === expected, \`\${what} is \${value}; expected \${expected}\`);
}`,
  expect_between: `function expect_between(what, value, low, high) {
  expect(value >= low && value <= high, \`\${what} is \${value}; expected \${low} to \${high}\`);
}`,
  expect_unwritten: `function expect_unwritten(what, value) {
  const untouched = Object.values(TYPES).map((Type) => new Type(new Uint8Array(8).fill(${BYTE}).buffer)[0]);
  expect(untouched.includes(value), what + " was written to");
}`,
  expect_ranges: `function expect_ranges(what, numbers, ranges) {
  ranges.forEach((range, n) => range && expect_between(\`\${what}[\${n}]\`, numbers[n], ...range));
}`,
  expect_match: `function expect_match(what, text, pattern) {
  expect(new RegExp(pattern).test(text), \`\${what} is \${text}; expected a match for \${pattern}\`);
}`,
  'read_errors|error_count|errors_read': `let errors_read = [], error_count = 0;
function read_errors() {
  errors_read = [];
  for (let code; errors_read.length < ${MAX_ERRORS} && (code = Number(glGetError())) !== 0; ) errors_read.push(code);
  return (error_count = errors_read.length);
}`,
  raised: 'const raised = (code) => errors_read.filter((each) => each === code).length;',
  expect_errors: `function expect_errors(holds, expected) {
  const seen = errors_read.map((code) => "0x" + code.toString(16)).join(", ") || "no error";
  expect(holds && error_count < ${MAX_ERRORS}, "glGetError gave " + seen + "; expected " + expected);
}`,
  'read_frame|rgb_at': `let frame, frame_width;
function read_frame(width, height) {
  const pixels = unwritten("ubyte", 4 * width * height);
  if (!instance.readPixels) glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, at(pixels));
  [frame, frame_width] = instance.readPixels ? [instance.readPixels(), ${FRAME_SIZE}] : [pixels.bytes(), width];
}
const rgb_at = (x, y) => [0, 1, 2].map((n) => frame[4 * (y * frame_width + x) + n]);`,
  color_at: `/* A colour is three digits: red, green and blue, each divided by 32. */
const color_at = (x, y) => rgb_at(x, y).map((byte) => byte >> 5).join("");`,
  expect_pixel: `function expect_pixel(x, y, legal) {
  expect(legal.includes(color_at(x, y)), "pixel (" + x + ", " + y + ") is " + color_at(x, y) + "; expected one of " + legal);
}`,
  expect_blank: `function expect_blank(left, bottom, side, background) {
  for (let n = 0, before = failures; n < side * side && failures === before; n++)
    expect_pixel(left + (n % side), bottom + Math.floor(n / side), background);
}`,
  expect_drawn_near: `function expect_drawn_near(x, y, reach, background) {
  for (let row = y - reach; row <= y + reach; row++)
    for (let column = x - reach; column <= x + reach; column++) if (color_at(column, row) !== background) return;
  expect(false, \`nothing is drawn near (\${x}, \${y})\`);
}`,
  expect_color: `/* The lowest and highest legal red, green and blue. */
function expect_color(x, y, ...ends) {
  rgb_at(x, y).forEach((byte, n) => expect_between(\`channel \${n} of pixel (\${x}, \${y})\`, byte, ends[2 * n], ends[2 * n + 1]));
}`,
};
