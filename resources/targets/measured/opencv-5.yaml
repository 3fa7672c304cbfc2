# Written by opmend probe, from the toolchain's own answers.

format: 1
id: opencv-5
inherits: opencv-5
version: "5.1.0.95"
sources:
  probe: opmend probe, on OpenCV 5.1.0.95
operators:
  - ops: [Attention, AveragePool, BatchNormalization, Conv, ConvTranspose, GlobalAveragePool, GlobalMaxPool, GridSample, LogSoftmax, LpPool, RNN, Softmax]
    rules:
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [BitShift]
    rules:
      - {require: "not (rank(in0) == 0 and same(shape(in0), shape(in1)))", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Cast]
    rules:
      - {require: not (type(out0) == u8 and attr.to == 2), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [CumSum]
    rules:
      - {require: rank(in0) != 0, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [DepthToSpace, SpaceToDepth]
    rules:
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Einsum, Shrink]
    rules:
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Gemm]
    rules:
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [LayerNormalization]
    rules:
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Loop]
    rules:
      - {require: not (type(in0) == i64 and type(in1) == bool and type(in2) == f32 and type(out0) == f32 and present(in0) and computable(in0) and stored(in0) and present(in1) and computable(in1) and stored(in1) and not computable(in2) and present(attr.body) and rank(in0) == 0 and rank(in1) == 0 and rank(in2) == 2 and rank(out0) == 2 and static(in0) and static(in1) and static(in2) and static(out0) and opset in 16..18), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [LpNormalization]
    rules:
      - {require: rank(in0) != 0, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: type(in0) != f64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Neg]
    rules:
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [NonZero]
    rules:
      - {require: rank(in0) != 0, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [OneHot]
    rules:
      - {require: type(in2) != bool, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [PRelu]
    rules:
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [ReduceL2, ReduceLogSum, ReduceLogSumExp]
    rules:
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Relu]
    rules:
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Resize, Unique]
    rules:
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Where]
    rules:
      - {require: type(in1) != bool, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [com.microsoft.Gelu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32}", else: unknown, code: type-unsupported, why: This form has not been measured.}
