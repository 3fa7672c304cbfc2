# Written by opmend probe, from the toolchain's own answers.

format: 1
id: opencv
inherits: opencv
version: "4.13.0.92"
sources:
  probe: opmend probe, on OpenCV 4.13.0.92
operators:
  - ops: [Clip]
    rules:
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Concat]
    rules:
      - {require: "not (stored(in0) and not min(axis(attr.axis, in0)) == rank(in0) - 1)", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [DequantizeLinear, QuantizeLinear]
    rules:
      - {require: computable(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Gather]
    rules:
      - {require: not (rank(in0) == 1 and type(in0) == f32), code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [PRelu]
    rules:
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMean]
    rules:
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReduceSum]
    rules:
      - {require: not (not computable(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [ScatterND]
    rules:
      - {require: rank(in2) != 1, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [Shrink]
    rules:
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Sub]
    rules:
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Where]
    rules:
      - {require: not (stored(in0) and stored(in2) and rank(in2) == 0), code: form-unsupported, why: The toolchain refused this form.}
