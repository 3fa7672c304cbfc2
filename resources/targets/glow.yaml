format: 1
id: glow
name: Glow (CPU)
inherits: glow-interpreter
about: The ONNX loader's rules and the CPU back end, which NXP's eIQ uses in an older build. Glow's optimizer may convert types before the back end sees them, so type limits are warnings. Opset 12 or lower avoids most forms that the loader misreads.
source: backend
nodes:
  - {require: "type(outputs) not in {f16, bf16}", code: type-unsupported, why: The CPU back end has no 16-bit floats.}
operators:
  - ops: [Acos, Asin, Atan, CumSum, RoiAlign, Sign]
    verdict: unsupported
    why: It loads, but only the Interpreter has a kernel for it.
  - ops: [Abs, ArgMax, ArgMin, Clip, MatMul, Max, Min, Neg, Pow, ReduceProd, ReduceSum, Relu, ScatterND, Sub, TopK]
    rules:
      - {require: "type(in0) not in {i32, i64}", else: doubtful, code: type-unsupported, why: The CPU kernel takes no plain integers.}
  - ops: [Equal, Gather, Slice, Split]
    rules:
      - {require: type(in0) != bool, else: doubtful, code: type-unsupported, why: The CPU kernel takes no bool.}
  - ops: [Cast]
    rules:
      - require: not (type(in0) == i64 and attr.to in {f32, bool}) and not (type(in0) in {f32, bool} and attr.to == i64)
        else: doubtful
        code: type-unsupported
        why: The CPU back end casts int64 only to and from int32.
  - ops: [Transpose]
    rules:
      - {require: type(in0) != i32, else: doubtful, code: type-unsupported, why: The CPU kernel takes no int32.}
  - ops: [Where]
    rules:
      - {require: "type(out0) not in {i64, bool}", else: doubtful, code: type-unsupported, why: "The CPU kernel takes no int64 or bool, and the loader does not fold an int64 Where."}
