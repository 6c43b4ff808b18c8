// In a compact module, each call of one of these is replaced by its body. So each uses its parameters once, in order.

// A Java string is the JavaScript string itself.
const $rt_s = (text) => text;
const $rt_str = (text) => text;
const $rt_ustr = (text) => text;
const jl_String_equals = (text, other) => text === other;
const jl_String_isEmpty = (text) => !text;
const jl_String_charAt = (text, index) => text.charCodeAt(index);
const jl_String_substring = (text, from, to) => text.slice(from, to);
const dht_Substitutions$Host_join = (text, other) => exact$add(text, other);
const dht_Substitutions$Host_digits = (number) => '' + number;

const jl_Object__init_ = (object) => 0;
const jl_Record__init_ = (object) => 0;
const jl_String_length = (text) => text.length;
const otji_JS_functionAsObject = (callback, name) => ({ [name]: callback });

const $rt_bareArray = (elements) => elements;
const $rt_cloneArray = (array) => array.slice();
const $rt_wrapArray = (type, elements) => elements;
const $rt_createArray = (type, length) => $rt_nulls(length);
const $rt_createBooleanArray = (length) => new Int32Array(length);
const $rt_createIntArray = (length) => new Int32Array(length);
const $rt_createDoubleArray = (length) => $rt_zeros(length);
const $rt_imul = (a, b) => Math.imul(a, b);

// These also stand for their overloads, whose names TeaVM ends in a number.
const jl_Math_min = (a, b) => Math.min(a, b);
const jl_Math_max = (a, b) => Math.max(a, b);
const jl_Math_abs = (a) => Math.abs(a);
const ju_Arrays_fill = (array, value) => array.fill(value);
const ju_Arrays_copyOf = (array, length) => $rt_resize(array, length);
const jl_System_fastArraycopy = (from, start, to, at, count) => $rt_copy(from, start, to, at, count);

// An ArrayList is a bare array, and its iterator a copy. Effects takes `.length` to be fixed, but not `['length']`.
const ju_ArrayList__init_ = () => [];
const ju_ArrayList_add = (list, item) => (list.push(item), 1);
const ju_ArrayList_get = (list, index) => list[index];
const ju_ArrayList_size = (list) => list['length'];
const ju_AbstractList_iterator = (list) => list.slice();
const ju_AbstractList$1_hasNext = (rest) => (rest['length'] ? 1 : 0);
const ju_AbstractList$1_next = (rest) => rest.shift();

// An exception is an Error with its message.
const $rt_throw = (thrown) => $rt_raise(thrown);
const jl_RuntimeException__init_ = (thrown, message) => (thrown.$message = message);

// The rest are ordinary functions.
function $rt_nulls(length) {
  return Array(length).fill(null);
}

// V8 reads a packed array of doubles in fewer instructions than a Float64Array. This way of making one keeps it packed.
function $rt_zeros(length) {
  let zeros = [0.5];
  while (zeros.length < length) zeros = zeros.concat(zeros);
  return zeros.slice(0, length).fill(0);
}

function $rt_copy(from, start, to, at, count) {
  from.slice(start, start + count).forEach((value, i) => (to[at + i] = value));
}

function $rt_resize(array, length) {
  const copy = array.buffer ? new Int32Array(length) : $rt_nulls(length);
  for (let i = Math.min(length, array.length); i--;) copy[i] = array[i];
  return copy;
}

function $rt_raise(thrown) {
  throw Error(thrown.$message);
}
