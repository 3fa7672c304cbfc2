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
      - {require: "not (stored(in0) and not min(axis(attr.axis, in0)) == rank(in0) - 1)", code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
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
  - ops: [QLinearConv]
    rules:
      - {require: "not (type(in0) == u8 and type(in1) == f32 and type(in2) == u8 and type(in3) == u8 and type(in4) == f32 and type(in5) == u8 and type(in6) == f32 and type(in7) == u8 and type(out0) == u8 and not computable(in0) and computable(in1) and stored(in1) and computable(in2) and stored(in2) and computable(in3) and stored(in3) and computable(in4) and stored(in4) and computable(in5) and stored(in5) and computable(in6) and stored(in6) and computable(in7) and stored(in7) and not present(in8) and attr.auto_pad == \"NOTSET\" and not present(attr.auto_pad) and not present(attr.dilations) and not max(attr.group) > 1 and not present(attr.group) and same(attr.kernel_shape, [3, 3]) and present(attr.kernel_shape) and not present(attr.pads) and not present(attr.strides) and rank(in0) == 4 and rank(in1) == 0 and rank(in2) == 0 and rank(in3) == 4 and rank(in4) == 0 and rank(in5) == 0 and rank(in6) == 0 and rank(in7) == 0 and rank(out0) == 4 and static(in0) and static(in1) and static(in2) and static(in3) and static(in4) and static(in5) and static(in6) and static(in7) and static(out0) and opset in 10..29)", code: form-unsupported, why: The toolchain refused this form.}
  - ops: [QLinearMatMul]
    rules:
      - {require: not (type(in0) == u8 and type(in1) == f32 and type(in2) == u8 and type(in3) == u8 and type(in4) == f32 and type(in5) == u8 and type(in6) == f32 and type(in7) == u8 and type(out0) == u8 and not computable(in0) and computable(in1) and stored(in1) and computable(in2) and stored(in2) and computable(in3) and stored(in3) and computable(in4) and stored(in4) and computable(in5) and stored(in5) and computable(in6) and stored(in6) and computable(in7) and stored(in7) and rank(in0) == 2 and rank(in1) == 0 and rank(in2) == 0 and rank(in3) == 2 and rank(in4) == 0 and rank(in5) == 0 and rank(in6) == 0 and rank(in7) == 0 and rank(out0) == 2 and static(in0) and static(in1) and static(in2) and static(in3) and static(in4) and static(in5) and static(in6) and static(in7) and static(out0) and opset in 10..20), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMean]
    rules:
      - {require: type(in0) != i32, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReduceSum]
    rules:
      - {require: not (not computable(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [ScatterND]
    rules:
      - {require: rank(in2) != 1, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [Shrink]
    rules:
      - {require: type(in0) != i32, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i8, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Sub]
    rules:
      - {require: type(in0) != u8, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Where]
    rules:
      - {require: not (stored(in0) and stored(in2) and rank(in2) == 0), code: form-unsupported, why: The toolchain refused this form.}
