# Written by opmend probe, from the toolchain's own answers.

format: 1
id: openvino
inherits: openvino
version: "2026.4.1"
sources:
  probe: opmend probe, on OpenVINO 2026.4.1
operators:
  - ops: [AffineGrid]
    rules:
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [DFT]
    rules:
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [LpNormalization]
    rules:
      - {require: rank(in0) != 0, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [LpPool]
    rules:
      - {require: attr.ceil_mode != 1, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReduceLogSum, ReduceLogSumExp]
    rules:
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Resize]
    rules:
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [STFT]
    rules:
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not computable(in3) and not symbolic(in3)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Shrink]
    rules:
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Slice]
    rules:
      - {require: not (not computable(in3) and not symbolic(in3)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Sub]
    rules:
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [com.microsoft.QLinearAveragePool]
    rules:
      - {require: "not (type(in0) == u8 and type(in1) == f32 and type(in2) == u8 and type(out0) == u8 and not computable(in0) and computable(in1) and stored(in1) and computable(in2) and stored(in2) and same(attr.kernel_shape, [2, 2]) and present(attr.kernel_shape) and max(attr.strides) > 1 and same(attr.strides, [2, 2]) and present(attr.strides) and rank(in0) == 4 and rank(in1) == 0 and rank(in2) == 0 and rank(out0) == 4 and static(in0) and static(in1) and static(in2) and static(out0))", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [com.microsoft.QLinearLeakyRelu]
    rules:
      - {require: not (type(in0) == u8 and type(in1) == f32 and type(in2) == u8 and type(out0) == u8 and not computable(in0) and computable(in1) and stored(in1) and computable(in2) and stored(in2) and present(attr.alpha) and rank(in0) == 4 and rank(in1) == 0 and rank(in2) == 0 and rank(out0) == 4 and static(in0) and static(in1) and static(in2) and static(out0)), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
