// Each name here replaces TeaVM's own definition of it. The other $rt_ and jl_ names come from TeaVM's output.

// A Java array is the JavaScript array itself. TeaVM's hand-written parts look for the elements under `data`.
const $rt_bareArray = (elements) => (elements.data = elements);
const $rt_cloneArray = (array) => $rt_bareArray(array.slice());
const $rt_createArray = (type, length) => $rt_bareArray(Array(length).fill(null));
const $rt_createUnfilledArray = (type, length) => $rt_createArray(type, length);
const $rt_wrapArray = (type, elements) => $rt_bareArray(elements);
const $rt_createBooleanArray = (length) => $rt_bareArray(new Int8Array(length));
const $rt_createBooleanArrayFromData = (values) => $rt_createBooleanArray(values);
const $rt_createByteArray = (length) => $rt_bareArray(new Int8Array(length));
const $rt_createByteArrayFromData = (values) => $rt_createByteArray(values);
const $rt_createCharArray = (length) => $rt_bareArray(new Uint16Array(length));
const $rt_createCharArrayFromData = (values) => $rt_createCharArray(values);
// String.toCharArray calls this with `new`, which an arrow function does not allow.
const $rt_charArrayCls = function (elements) {
  return $rt_bareArray(elements);
};
const $rt_createShortArray = (length) => $rt_bareArray(new Int16Array(length));
const $rt_createShortArrayFromData = (values) => $rt_createShortArray(values);
const $rt_createIntArray = (length) => $rt_bareArray(new Int32Array(length));
const $rt_createIntArrayFromData = (values) => $rt_createIntArray(values);
const $rt_createLongArray = (length) => $rt_bareArray(new BigInt64Array(length));
const $rt_createLongArrayFromData = (values) => $rt_createLongArray(values);
const $rt_createFloatArray = (length) => $rt_bareArray(new Float32Array(length));
const $rt_createFloatArrayFromData = (values) => $rt_createFloatArray(values);
const $rt_createDoubleArray = (length) => $rt_bareArray(new Float64Array(length));
const $rt_createDoubleArrayFromData = (values) => $rt_createDoubleArray(values);

// There is no reflection: a class has only its identity, and all arrays of objects are of one class.
const $rt_arraycls = () => Array;
const $rt_createPrimitiveCls = () => ({});
const $rt_classRecords = new Map();
const $rt_classRecord = (type) => {
  if (!$rt_classRecords.has(type)) {
    $rt_classRecords.set(type, { name: '', classObject: null, itemType: type === Array ? jl_Object : null });
  }
  return $rt_classRecords.get(type);
};

const $rt_literals = new Map();
const $rt_s = (text) => $rt_literals.get(text) || $rt_literals.set(text, $rt_str(text)).get(text);
const $rt_intern = (string) => string;

// A Java exception travels inside an Error that has its message.
const $rt_fillNativeException = () => {};
const $rt_exception = (thrown) =>
  thrown.$jsException || Object.assign(Error($rt_ustr($rt_throwableMessage(thrown)) || ''), { $thrown: thrown });
const $rt_wrapException = (error) =>
  error.$thrown || Object.assign($rt_createException($rt_str('' + error)), { $jsException: error });

const $rt_imul = (a, b) => Math.imul(a, b);
const $rt_eraseClinit = () => () => {};
const $rt_callWithReceiver = (method) =>
  function (...rest) {
    return method(this, ...rest);
  };
