# Written by opmend probe, from the toolchain's own answers.

format: 1
id: ncnn
inherits: ncnn
version: "20261020"
sources:
  probe: opmend probe, on ncnn 20261020
import: {folds: shapes, folds_refused: true}
model:
  - {require: opset < 27, code: opset-unsupported, why: The toolchain refused this opset.}
  - {require: ir < 14, code: ir-unsupported, why: The toolchain refused this IR version.}
inputs:
  - {require: type(tensor) != bool, code: type-unsupported, why: The toolchain refused this type.}
operators:
  - ops: [Abs, Flatten, Sign]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Acos, Acosh, Asin, Asinh, Atan, Atanh, Cosh, Elu, Erf, Gelu, GridSample, HardSigmoid, HardSwish, LRN, Sinh, Softplus, Tan]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Add, Max, Min, Mul, Sub]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (stored(in0) and rank(in0) == 0), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [AffineGrid, ArgMax, ArgMin, Attention, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, CastLike, CenterCropPad, Col2Im, Compress, ConcatFromSequence, ConvInteger, CumSum, DFT, DeformConv, DequantizeLinear, Det, DynamicQuantizeLinear, EyeLike, GRU, GatherElements, GatherND, GlobalLpPool, Hardmax, LSTM, Loop, LpNormalization, LpPool, MatMulInteger, MaxRoiPool, MaxUnpool, Mean, MeanVarianceNormalization, NonMaxSuppression, NonZero, OneHot, QLinearConv, QLinearMatMul, QuantizeLinear, RNN, Range, ReverseSequence, RoiAlign, RotaryEmbedding, STFT, Scan, ScatterElements, ScatterND, SequenceAt, SequenceConstruct, SequenceInsert, Size, Softsign, SplitToSequence, ThresholdedRelu, Tile, TopK, Trilu, Unique, Where, com.microsoft.BiasGelu, com.microsoft.DynamicQuantizeLSTM, com.microsoft.DynamicQuantizeMatMul, com.microsoft.FastGelu, com.microsoft.FusedMatMul, com.microsoft.Gelu, com.microsoft.QGemm, com.microsoft.QLinearAdd, com.microsoft.QLinearAveragePool, com.microsoft.QLinearConcat, com.microsoft.QLinearGlobalAveragePool, com.microsoft.QLinearLeakyRelu, com.microsoft.QLinearMul, com.microsoft.QLinearSigmoid, com.microsoft.QLinearSoftmax, com.microsoft.QuickGelu, com.microsoft.SkipLayerNormalization]
    verdict: unsupported
    why: The toolchain refused every form of this operator that was tried.
  - ops: [AveragePool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "not same(attr.pads, [0, 0, 1, 1])", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: attr.auto_pad != "SAME_UPPER", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [BatchNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in4), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in3), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (len(outputs) == 3 and attr.training_mode == 1), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Cast]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (type(out0) == f16 and attr.to == 10), code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (type(out0) == f64 and attr.to == 11), code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (type(out0) == i32 and attr.to == 6), code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (type(out0) == i64 and attr.to == 7), code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (type(out0) == i8 and attr.to == 3), code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (type(out0) == u8 and attr.to == 2), code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Ceil, Cos, Exp, Floor, LeakyRelu, Log, LogSoftmax, Mish, Reciprocal, Round, Sigmoid, Sin, Softmax, Sqrt, Sum, Swish, Tanh]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Celu, Dropout, Identity, Shape]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Clip]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
      - {require: const(in2), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Concat]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "not (stored(in0) and not min(axis(attr.axis, in0)) == rank(in0) - 1)", code: form-unsupported, why: The toolchain refused this form.}
  - ops: [ConstantOfShape]
    verdict: supported
    rules:
      - {require: "type(in0) in {i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: symbolic(in0), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Conv]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: "not (attr.auto_pad == \"SAME_LOWER\" and same(attr.kernel_shape, [2, 2]))", code: attribute-unsupported, why: The toolchain refused this attribute.}
  - ops: [ConvTranspose]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
      - {require: attr.auto_pad != "SAME_UPPER", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [DepthToSpace]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.mode != "DCR", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Div]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (stored(in0) and rank(in0) == 0), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Einsum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "attr.equation != \"...ij,...jk->...ik\"", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Expand]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Gather]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "not (min(axis(attr.axis, in0)) == rank(in0) - 1 and rank(in0) == 4)", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (rank(in0) == 2 and attr.axis == 0), code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [Gemm]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [GlobalAveragePool, GlobalMaxPool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [GroupNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [InstanceNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 3, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [LayerNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: len(outputs) != 3, code: form-unsupported, why: The toolchain refused this form.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: "not (not present(in2) and not same(shape(in0), shape(in1)))", code: form-unsupported, why: The toolchain refused this form.}
  - ops: [MatMul]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (stored(in0) and rank(in0) == 2), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [MaxPool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not max(attr.dilations) > 1, code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: len(outputs) != 2, code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Mod]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: attr.fmod != 0, code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Neg]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [PRelu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 3, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Pad]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.mode != "constant", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Pow]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (stored(in0) and rank(in0) == 0), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [RMSNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReduceL1, ReduceL2, ReduceLogSumExp, ReduceMean]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: "not (min(value(in1)) < 0 and min(axis(attr.axes, in0)) == rank(in0) - 1)", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: "not (same(attr.axes, [1]) and type(in1) == i64)", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReduceLogSum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (opset in 18..27 and type(in1) == i64), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [ReduceMax, ReduceMin]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: "not same(attr.axes, [2, 3])", code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: not (opset in 18..19 and type(in1) == i64), code: form-unsupported, why: The toolchain refused this form.}
      - {require: not (opset in 20..29 and type(in1) == i64), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [ReduceProd]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [ReduceSum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "not same(attr.axes, [1])", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: "not (min(value(in1)) < 0 and min(axis(attr.axes, in0)) == rank(in0) - 1)", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [ReduceSumSquare]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (opset in 18..29 and type(in1) == i64), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Relu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Reshape]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(out0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(out0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Resize]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (opset in 18..18 and attr.antialias == 1), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (attr.coordinate_transformation_mode == "asymmetric" and attr.mode == "linear"), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (attr.mode == "nearest" and attr.coordinate_transformation_mode == "half_pixel"), code: attribute-unsupported, why: The toolchain refused this attribute.}
  - ops: [Selu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not present(attr.alpha), code: attribute-unsupported, why: The toolchain refused this attribute.}
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Shrink, SpaceToDepth]
    verdict: doubtful
    code: wrong-result
    why: The toolchain took this form, and computed it wrongly.
  - ops: [Slice]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (not const(in3) and not symbolic(in3)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in3) or not symbolic(in3), else: unknown, code: input-not-constant, why: This form has not been measured.}
      - {require: "not (same(value(in1), [0]) and same(value(in2), [6]) and same(value(in4), [2]))", code: form-unsupported, why: The toolchain refused this form.}
      - {require: not (min(value(in1)) < 0 and min(value(in2)) < 0 and min(value(in4)) < 0), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (not present(in3) and not present(in4) and opset in 13..29), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Split]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: rank(in0) != 6, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [Squeeze]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
  - ops: [Transpose]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: present(attr.perm), code: attribute-unsupported, why: The toolchain refused this attribute.}
  - ops: [Unsqueeze]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (min(value(in1)) < 0 and rank(in0) == 4), code: form-unsupported, why: The toolchain refused this form.}
      - {require: not (not const(in1) and not symbolic(in1)), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: computable(in1) or not symbolic(in1), else: unknown, code: input-not-constant, why: This form has not been measured.}
