# Written by opmend probe, from the toolchain's own answers.

format: 1
id: litert
inherits: litert
version: "2.6.9"
sources:
  probe: opmend probe, on onnx2tf 2.6.9
import: {folds: shapes, folds_refused: false}
operators:
  - ops: [Abs]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Acos, Acosh, Asin, Asinh, Atan, Atanh, AveragePool, Ceil, Cos, Cosh, Det, Erf, Exp, Floor, Gelu, GlobalAveragePool, GlobalLpPool, GlobalMaxPool, GridSample, HardSigmoid, HardSwish, Hardmax, IsNaN, LRN, LayerNormalization, LeakyRelu, Log, LogSoftmax, MaxUnpool, Mean, MeanVarianceNormalization, Mish, Reciprocal, Round, Selu, Sigmoid, Sin, Sinh, Softmax, Softplus, Softsign, Sqrt, Sum, Tan, Tanh, ThresholdedRelu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Add, Sub, TopK]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [AffineGrid]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [And, If, Not, Or, Xor]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [ArgMax, ArgMin]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.select_last_index != 1, code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Attention, BitwiseAnd, BitwiseOr, ConcatFromSequence, Loop, MaxRoiPool, RMSNormalization, RotaryEmbedding, STFT, Scan, SequenceAt, SequenceConstruct, SequenceInsert, SplitToSequence, Swish, Unique, com.microsoft.BiasGelu, com.microsoft.DynamicQuantizeLSTM, com.microsoft.DynamicQuantizeMatMul, com.microsoft.FastGelu, com.microsoft.QuickGelu, com.microsoft.SkipLayerNormalization]
    verdict: unsupported
    why: The toolchain refused every form of this operator that was tried.
  - ops: [BatchNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (len(outputs) == 3 and attr.training_mode == 1), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [BitShift]
    verdict: supported
    rules:
      - {require: "type(in0) in {u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.direction != "LEFT", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [BitwiseNot]
    verdict: supported
    rules:
      - {require: "type(in0) in {i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [BitwiseXor]
    verdict: supported
    rules:
      - {require: "type(in0) in {i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Cast]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (type(out0) == u8 and attr.to == 2), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [CastLike, EyeLike, Flatten, Identity, Reshape]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Celu, DynamicQuantizeLinear, Shape, Size, com.microsoft.FusedMatMul, com.microsoft.Gelu, com.microsoft.QLinearConcat]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [CenterCropPad]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [Clip, Max, Min, ReduceMax, ReduceMin]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Col2Im]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in2) and not symbolic(in2)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in2) or not symbolic(in2), else: unknown, code: input-not-constant, why: This form has not been measured.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [Compress, Gather, GatherElements, GatherND, Pad, Tile, Transpose, Trilu]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Concat]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "not same(shape(out0), [1, 4, 5, 6])", code: size-unsupported, why: The toolchain refused these sizes.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [ConstantOfShape]
    verdict: supported
    rules:
      - {require: "type(in0) in {i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Conv]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in2), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: "not (attr.auto_pad == \"SAME_LOWER\" and same(attr.kernel_shape, [2, 2]))", code: attribute-unsupported, why: The toolchain refused this attribute.}
  - ops: [ConvInteger, MatMulInteger, QLinearConv, QLinearMatMul, com.microsoft.QGemm, com.microsoft.QLinearAdd, com.microsoft.QLinearAveragePool, com.microsoft.QLinearGlobalAveragePool, com.microsoft.QLinearLeakyRelu, com.microsoft.QLinearMul, com.microsoft.QLinearSigmoid, com.microsoft.QLinearSoftmax]
    verdict: supported
    rules:
      - {require: "type(in0) in {u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [ConvTranspose, GroupNormalization, InstanceNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [CumSum, ReduceSum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [DFT]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.onesided != 0, code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [DeformConv]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [DepthToSpace, SpaceToDepth]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [DequantizeLinear]
    verdict: supported
    rules:
      - {require: "type(in0) in {i32, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Div]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Dropout]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Einsum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "attr.equation != \"...ij,...jk->...ik\"", code: attribute-unsupported, why: The toolchain refused this attribute.}
  - ops: [Elu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not present(attr.alpha), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Equal]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Expand]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [GRU, RNN]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in3), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Gemm]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Greater, GreaterOrEqual, Less, LessOrEqual, Sign]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [IsInf]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [LSTM]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in3), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [LpNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.p != 1, code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: "min(axis(attr.axis, in0)) == rank(in0) - 1", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [LpPool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.ceil_mode != 1, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 3, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: attr.auto_pad != "SAME_UPPER", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: "not (same(attr.kernel_shape, [3, 3]) and same(attr.pads, [0, 0, 1, 1]))", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: "not (same(attr.kernel_shape, [3, 3]) and same(attr.pads, [1, 1, 1, 1]))", code: attribute-unsupported, why: The toolchain refused this attribute.}
  - ops: [MatMul, ReduceL2]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [MaxPool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not max(attr.dilations) > 1, code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Mod]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (type(in0) == f32 and attr.fmod == 1), code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Mul]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Neg]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [NonMaxSuppression]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in3), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: not (not const(in2) and not symbolic(in2)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in2) or not symbolic(in2), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [NonZero]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [OneHot]
    verdict: supported
    rules:
      - {require: "type(in0) in {i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in2) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [PRelu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 3, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Pow, ReduceMean, ReduceProd]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [QuantizeLinear]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Range]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [ReduceL1]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [ReduceLogSum, ReduceLogSumExp, ReduceSumSquare]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Relu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Resize]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (opset in 18..18 and attr.antialias == 1), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReverseSequence]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [RoiAlign]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.coordinate_transformation_mode != "half_pixel", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [ScatterElements]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [ScatterND]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: attr.reduction != "add", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Shrink]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Slice]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in4) and not symbolic(in4)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in4) or not symbolic(in4), else: unknown, code: input-not-constant, why: This form has not been measured.}
      - {require: not (not const(in3) and not symbolic(in3)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in3) or not symbolic(in3), else: unknown, code: input-not-constant, why: This form has not been measured.}
      - {require: not (min(value(in1)) < 0 and min(value(in2)) < 0 and min(value(in4)) < 0), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Split]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [Squeeze, Unsqueeze]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [Where]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in1) != f64, code: type-unsupported, why: The toolchain refused this type.}
