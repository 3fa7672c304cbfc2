format: 1
id: opencv
name: OpenCV DNN
version: "4.13"
inherits: opencv-base
confidence: high
about: The ONNX importer of OpenCV 4 with its own CPU back end. It holds every tensor as float32 with at least two axes, so integers, scalars and vectors are where it goes wrong, often without a message. Some models load and fail only in forward(). OpenCV 5 is the target opencv-5.
sources:
  measured: OpenCV 4.13, running test models and comparing their values
  source: OpenCV 4.12, ONNX importer and layers
import:
  folds: shapes
  functions: custom
  # It tries to fold far more, but only the arithmetic of shapes and what follows here is dependable.
  never_folds: >-
    not ((op in {"Cast", "DequantizeLinear", "Identity"} and stored(in0) and (op != "Cast" or type(in0) not in {f16, f32, f64} or attr.to == f32))
    or (op in {"Shape", "Gather", "Concat", "Slice", "Unsqueeze", "Squeeze", "Reshape", "Cast", "ConstantOfShape", "Add", "Sub", "Mul", "Div", "Equal", "Where"}
    and type(out0) in {i32, i64, bool} and rank(out0) <= 1 and (op == "Shape" or (type(inputs) in {i32, i64, bool} and rank(inputs) <= 1))))
    or (op == "Gather" and not stored(in1))
    or (op in {"Shape", "Squeeze"} and stored(in0) and producer(in0) == "")
    or (op == "Shape" and rank(in0) < 2 and not stored(in0))
    or (op in {"Concat", "Slice"} and (any(size(inputs) == 0) or size(out0) == 0))
    or (op == "Reshape" and rank(out0) == 0)
    or (op in {"Gather", "Slice"} and size(in0) > 1 and producer(in0) in {"Add", "Div", "Mul", "Sub", "Where"})
    or (op == "Cast" and size(in0) > 1 and producer(in0) in {"Add", "Div", "Mul", "Sub", "Where"} and any(consumers(out0) in {"Gather", "Slice"}))
    or (op == "Cast" and not stored(in0) and (any(consumers(out0) == "Gather")
    or (size(out0) > 1 and any(consumers(out0) in {"Add", "Div", "Equal", "Greater", "Less", "Max", "Min", "Mod", "Mul", "Sub", "Where"}))))
    or (op == "DequantizeLinear" and rank(in0) == 0)
inputs:
  - {when: static(tensor), require: size(tensor) > 0, code: size-unsupported, why: An empty input fails the run.}
  - require: static(tensor) or (rank(tensor) >= 3 and static(shape(tensor)[1:]))
    else: doubtful
    code: dynamic-shape
    why: &dynamic The importer works out shapes while loading, and takes a dynamic size other than the batch for 0.
  - {require: used(tensor), code: form-unsupported, why: Feeding an input that no node reads fails the run.}
outputs:
  - {require: not const(tensor) or len(consumers(tensor)) > 0, code: form-unsupported, why: "An output that is folded while loading has no layer, and cannot be fetched."}
initializers:
  - {require: not external(tensor), code: external-data, why: "External data is not read, and can crash the process."}
  - {require: "type(tensor) in {f32, f16, f64, i8, u8, i32, i64, u32}", code: type-unsupported, why: "An initializer of this type fails the load, even if unused."}
nodes:
  - {require: "not any(size(inputs) == 0) or op == \"Resize\" or not static(inputs)", else: doubtful, code: size-unsupported, why: Empty tensors mostly fail.}
  - require: not computable(out0)
    else: doubtful
    code: form-unsupported
    why: The importer tries to fold this node, and often loses the rank or type of the result. Store the result in the model.
  - when: rank(in0) == 1 and not is_input(in0) and not computable(in0) and op not in {"Cast", "Identity", "Reshape"}
    require: static(in0)
    code: dynamic-shape
    why: &length "A vector of a dynamic length may be held as a row or a column, which gives wrong values."
  - {when: rank(in1) == 1 and not computable(in1) and (op == "Gather" or not is_input(in1)), require: static(in1), code: dynamic-shape, why: *length}
operators:
  - ops: [Abs, Acos, Acosh, Add, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, AveragePool, BatchNormalization, Cast,
          Ceil, Celu, Clip, Concat, Constant, ConstantOfShape, Conv, ConvTranspose, Cos, Cosh, CumSum, DepthToSpace,
          DequantizeLinear, Div, Dropout, Einsum, Elu, Equal, Erf, Exp, Expand, Flatten, Floor, GRU, Gather,
          GatherElements, Gelu, Gemm, GlobalAveragePool, GlobalMaxPool, Greater, GreaterOrEqual, GroupNormalization,
          HardSigmoid, HardSwish, Identity, InstanceNormalization, LRN, LSTM, LayerNormalization, LeakyRelu, Less,
          LessOrEqual, Log, LogSoftmax, MatMul, Max, MaxPool, MaxUnpool, Mean, Min, Mish, Mod, Mul, Neg, Not, PRelu,
          Pad, Pow, QLinearConv, QLinearMatMul, QuantizeLinear, RandomNormalLike, Range, Reciprocal, ReduceL1,
          ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
          ReduceSumSquare, Relu, Reshape, Resize, Round, Scatter, ScatterElements, ScatterND, Selu, Shape, Shrink,
          Sigmoid, Sign, Sin, Sinh, Slice, Softmax, Softplus, Softsign, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum,
          Swish, Tan, Tanh, ThresholdedRelu, Tile, TopK, Transpose, Unsqueeze, Upsample, Where,
          com.microsoft.Attention, com.microsoft.QGemm, com.microsoft.QLinearAdd, com.microsoft.QLinearAveragePool,
          com.microsoft.QLinearConcat, com.microsoft.QLinearGlobalAveragePool, com.microsoft.QLinearLeakyRelu,
          com.microsoft.QLinearMul, com.microsoft.QLinearSigmoid, com.microsoft.QLinearSoftmax]
    verdict: supported
  - {ops: [ConstantFill, Crop, DetectionOutput, GeluApproximation, ImageScaler], nonstandard: true, verdict: supported}
  - ops: [Constant]
    verdict: folded
    rules:
      - {require: present(attr.value), why: "Only the attribute “value” is read, not value_int and its kin.", source: source}
      - {require: "type(out0) in {f32, f16, f64, i8, u8, i32, i64, u32}", code: type-unsupported, why: A constant of this type fails the load.}
  - ops: [Shape]
    verdict: folded
    rules:
      - {require: "same(shape(out0), [rank(in0)])", code: wrong-result, why: "start and end are ignored, so the result is the whole shape."}
      - {require: static(in0), code: dynamic-shape, why: Shape works only on a static shape.}
      - {when: stored(in0), require: producer(in0) == "Constant", code: form-unsupported, why: The importer does not know the shape of an initializer.}

  # Dynamic sizes
  - ops: [Expand, Gather, MatMul, Reshape, Slice, Split]
    rules:
      - {when: op != "Gather" or not computable(in0), require: "static(shape(in0)[1:])", code: dynamic-shape, why: *dynamic}
  - ops: [Squeeze, Unsqueeze]
    rules:
      - {when: not computable(out0), require: static(in0), code: dynamic-shape, why: &fixed "The importer takes a dynamic batch for 1, and fixes that size here."}
  - ops: [Einsum, GRU]
    rules:
      - {require: static(inputs), code: dynamic-shape, why: *fixed}
  - ops: [Tile]
    rules:
      - {when: "computable(in1) and any(value(in1)[1:] > 1)", require: static(in0), code: dynamic-shape, why: *fixed}
  - ops: [Flatten]
    rules:
      - {require: "static(shape(out0)[1:])", code: dynamic-shape, why: *dynamic}

  # Constants
  - ops: [ConstantOfShape, Range]
    rules:
      - {require: computable(inputs), code: input-not-constant, why: It is evaluated while loading and needs constant inputs.}
  - ops: [BatchNormalization, Clip, ConvTranspose, Expand, PRelu, Pad, QLinearConv, Reshape, Resize, Slice, Split,
          Squeeze, Tile, TopK, Unsqueeze, Upsample]
    rules:
      - {require: "computable(inputs[1:])", code: input-not-constant, why: Every input after the first must be a constant.}
  - ops: [Abs, ArgMax, ArgMin, AveragePool, BatchNormalization, Clip, Conv, ConvTranspose, CumSum, Elu, LayerNormalization,
          LeakyRelu, LogSoftmax, MaxPool, Neg, Pad, Relu, Resize, Softmax, Split, Tanh, TopK,
          ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
          ReduceSumSquare]
    rules:
      - {require: not computable(in0), code: form-unsupported, why: "The importer neither folds this operator nor runs it on a constant."}
  - ops: [Ceil, Cos, Erf, Exp, Floor, Log, Reciprocal, Sigmoid, Sin, Sqrt]
    rules:
      - {when: computable(in0), require: rank(in0) > 0, code: form-unsupported, why: &scalar The importer fails to fold this operator on a scalar.}
  - ops: [DequantizeLinear]
    rules:
      - {when: computable(in0), require: rank(in0) > 0, code: form-unsupported, why: *scalar}
  - ops: [Squeeze]
    rules:
      - {when: stored(in0), require: producer(in0) == "Constant", code: form-unsupported, why: The importer fails to fold this operator on an initializer.}
  - ops: [Gather]
    rules:
      - when: computable(in1)
        require: stored(in1) or producer(in1) in {"Cast", "Concat", "Flatten", "Range", "Reshape"}
        code: input-not-constant
        why: &lost The importer loses the rank of a tensor that it has folded. Store it in the model.
      - {when: computable(in1), require: stored(in1), else: doubtful, code: input-not-constant, why: *lost}
      - {when: stored(in1) and rank(in1) == 1 and size(in1) > 1, require: consumers(in1) == "Gather", else: doubtful, code: form-unsupported, why: &shared "A constant becomes a layer, which fails if another node has already made it one."}
  - ops: [Concat, GatherElements, ScatterElements, ScatterND]
    rules:
      - {when: stored(in0) and not computable(out0), require: len(consumers(in0)) == 1, else: doubtful, code: form-unsupported, why: *shared}
      - {when: stored(in1) and not computable(out0), require: len(consumers(in1)) == 1, else: doubtful, code: form-unsupported, why: *shared}
      - {when: stored(in2) and not computable(out0), require: len(consumers(in2)) == 1, else: doubtful, code: form-unsupported, why: *shared}
  - ops: [Concat]
    rules:
      - {when: "stored(inputs[-1]) and not computable(out0)", require: "len(consumers(inputs[-1])) == 1", else: doubtful, code: form-unsupported, why: *shared}
      - {when: stored(in3) and not computable(out0), require: len(consumers(in3)) == 1, else: doubtful, code: form-unsupported, why: *shared}
      - {when: "stored(inputs[-2]) and not computable(out0)", require: "len(consumers(inputs[-2])) == 1", else: doubtful, code: form-unsupported, why: *shared}
  - ops: [BatchNormalization, GRU, Gemm, LSTM, LayerNormalization, MatMul, PRelu, Pad, Reshape, Resize, Slice, Split, Squeeze, Tile, Unsqueeze]
    rules:
      - when: >-
          stored(inputs[1:]) and not computable(out0) and (opset >= 10 or op != "Slice") and (opset >= 11 or op != "Pad")
          and (opset >= 13 or op not in {"Split", "Squeeze", "Unsqueeze"})
        require: >-
          consumers(inputs[1:]) not in {"Add", "Concat", "Div", "Einsum", "Equal", "Gather", "GatherElements", "Greater", "GreaterOrEqual",
          "GroupNormalization", "InstanceNormalization", "Less", "LessOrEqual", "Max", "Mean", "Min", "Mod", "Mul", "Pow",
          "ScatterElements", "ScatterND", "Sub", "Sum", "Where"}
        else: doubtful
        code: form-unsupported
        why: *shared
  - ops: [GroupNormalization, InstanceNormalization]
    rules:
      - {when: "stored(inputs[1:])", require: "consumers(inputs[1:]) == op", else: doubtful, code: form-unsupported, why: *shared}
  - ops: [LSTM]
    rules:
      - when: stored(inputs[1:4])
        require: len(consumers(in1)) == 1 and len(consumers(in2)) == 1 and len(consumers(in3)) == 1
        else: doubtful
        code: wrong-result
        why: The importer reorders the weights where they are, which spoils them for their other readers.
  - ops: [MatMul]
    rules:
      - {when: stored(in0), require: len(consumers(in0)) == 1, else: doubtful, code: form-unsupported, why: *shared}
  - ops: [Add, Div, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, Max, Mean, Min, Mod, Mul, Pow, Sub, Sum, Where]
    rules:
      - {when: computable(in0) and rank(in0) == 1 and size(in0) > 1 and not computable(out0), require: stored(in0) or producer(in0) == "Cast", else: doubtful, code: input-not-constant, why: *lost}
      - {when: computable(in1) and rank(in1) == 1 and size(in1) > 1 and not computable(out0), require: stored(in1) or producer(in1) == "Cast", else: doubtful, code: input-not-constant, why: *lost}
      - {when: computable(in2) and rank(in2) == 1 and size(in2) > 1 and not computable(out0), require: stored(in2) or producer(in2) == "Cast", else: doubtful, code: input-not-constant, why: *lost}

  # Scalars and vectors
  - ops: [Add, Div, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, Max, Mean, Min, Mod, Mul, Pow, Sub, Sum, Where]
    rules:
      - when: rank(in0) == 1 and not computable(in0) and static(in0) and size(in0) > 1
        require: rank(out0) == 1
        code: wrong-result
        why: &column "A computed vector is held as a column, and broadcasts along the wrong axis."
      - when: rank(in1) == 1 and not computable(in1) and static(in1) and size(in1) > 1
        require: rank(out0) == 1
        code: wrong-result
        why: *column
      - when: rank(in2) == 1 and not computable(in2) and static(in2) and size(in2) > 1
        require: rank(out0) == 1
        code: wrong-result
        why: *column
      - when: rank(out0) == 1 and static(out0) and size(out0) > 1 and not computable(out0)
        require: not any(stored(inputs)) or any(size(inputs) == 1)
        code: wrong-result
        why: *column
      - when: not computable(out0) and not (static(out0) and size(out0) == 1)
        require: rank(out0) != 1 or is_input(inputs)
        else: doubtful
        code: rank-unsupported
        why: &vector "A computed vector or scalar may be held as a row or a column, so the result may have a wrong shape or wrong values."
  - ops: [ArgMax, ArgMin, Concat, LogSoftmax, Softmax, TopK]
    rules:
      - {when: opset >= 11 and rank(in0) == 1 and not computable(out0), require: attr.axis == 0 or size(in0) == 1, code: wrong-result, why: &last "A vector is held as a column, so the axis -1 is the wrong one."}
  - ops: [CumSum]
    rules:
      - {when: rank(in0) == 1 and computable(in1), require: value(in1) == 0 or size(in0) == 1, code: wrong-result, why: *last}
  - ops: [ArgMax, ArgMin]
    rules:
      - when: attr.keepdims == 0 and not computable(out0)
        require: rank(out0) > 1
        else: doubtful
        code: wrong-result
        why: A vector or scalar of indices is lost where its memory is reused from another tensor.
  - ops: [ArgMax, ArgMin, Concat, CumSum, LogSoftmax, Pad, Slice, Softmax, Split, TopK, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp,
          ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare]
    rules:
      - {when: not computable(out0), require: rank(in0) != 1 or is_input(in0), else: doubtful, code: rank-unsupported, why: *vector}
  - ops: [Abs, Acos, Acosh, Asin, Asinh, Atan, Atanh, Ceil, Celu, Clip, Cos, Cosh, Elu, Erf, Exp, Floor, GatherElements, Gelu, HardSigmoid,
          HardSwish, LayerNormalization, LeakyRelu, Log, Mish, Neg, Not, Reciprocal, Relu, Round, ScatterElements, ScatterND, Selu, Shrink,
          Sigmoid, Sign, Sin, Sinh, Softplus, Softsign, Sqrt, Tan, Tanh, ThresholdedRelu]
    rules:
      - {when: not computable(out0), require: rank(in0) > 1 or is_input(in0), else: doubtful, code: rank-unsupported, why: *vector}
  - ops: [DequantizeLinear, QuantizeLinear]
    rules:
      - {when: not computable(out0), require: rank(in0) > 1 or is_input(in0), else: doubtful, code: rank-unsupported, why: *vector}
  - ops: [Concat]
    rules:
      - {when: rank(in0) == 1 and not computable(out0), require: not any(computable(inputs)), code: rank-unsupported, why: &fails This form fails on vectors.}
  - ops: [Expand]
    rules:
      - {when: rank(in0) == 1 and not computable(out0), require: size(in0) == 1, code: wrong-result, why: *column}
      - {when: not computable(out0), require: rank(out0) > 1, else: doubtful, code: rank-unsupported, why: *vector}
  - ops: [GatherElements, ScatterElements, Tile]
    rules:
      - {when: not computable(out0) and (op == "Tile" or any(computable(inputs))), require: rank(in0) > 1, code: rank-unsupported, why: *fails}
  - ops: [ScatterND]
    rules:
      - {when: not computable(out0), require: (rank(in2) > 1 or not computable(in2)) and (rank(in0) > 1 or not computable(in0)), code: rank-unsupported, why: *fails}
  - ops: [Gather]
    rules:
      - {when: not computable(out0), require: rank(in0) > 1 and (rank(in1) > 1 or computable(in1)), else: doubtful, code: rank-unsupported, why: *vector}
      - when: rank(in0) == 2 and static(in0) and not computable(out0) and not is_input(in0)
        require: shape(in0)[0] > 1
        else: doubtful
        code: rank-unsupported
        why: Gathering from a matrix of one row fails where its memory is reused from a larger tensor.
  - ops: [Reshape, Squeeze]
    rules:
      - {when: not computable(out0) or op == "Reshape", require: rank(out0) > 0 or not (present(in1) or present(attr.axes)), code: rank-unsupported, why: It cannot give a scalar.}
  - ops: [Reshape, Unsqueeze]
    rules:
      - {when: is_input(in0), require: rank(in0) > 0, code: rank-unsupported, why: An input that is a scalar cannot be reshaped.}
  - ops: [Unsqueeze]
    rules:
      - {when: not computable(out0), require: rank(out0) == rank(in0) + 1, why: Only one axis can be added at a time.}
      - {when: not computable(out0), require: rank(in0) > 1 or is_input(in0), else: doubtful, code: rank-unsupported, why: *vector}
  - ops: [Einsum]
    rules:
      - {require: rank(inputs) >= 2, code: rank-unsupported, why: Scalars and 1-D operands fail.}
      - {require: 'matches(attr.equation, "->")', code: attribute-unsupported, why: The equation must name its output.}
      - {require: 'not matches(attr.equation, "([A-Z]).*(?!\1)[A-Z]")', code: attribute-unsupported, why: Capital letters in the equation are not told apart.}
      - {require: rank(out0) > 0, code: rank-unsupported, why: It cannot give a scalar.}
      - when: len(inputs) == 1
        require: rank(out0) == rank(in0)
        else: doubtful
        code: form-unsupported
        why: &lone Summing over an axis that only one operand has mostly fails.
      - {require: 'not matches(attr.equation, "^[^,]*([a-z])(?!.*\1)[^,]*,")', else: doubtful, code: form-unsupported, why: *lone}

  # Integers and truths
  - ops: [Cast]
    rules:
      - when: attr.to == bool and not computable(out0)
        require: type(in0) == bool
        else: doubtful
        code: wrong-result
        why: Values other than 0 and 1 stay as they are.
  - ops: [Clip, Pad]
    rules:
      - when: type(in0) in {i32, i64} and not computable(out0)
        require: value(in2) == 0 and (op == "Pad" or value(in1) == 0)
        code: wrong-result
        why: An integer bound or fill value is read as if its bits were a float.
  - ops: [Add, Div, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, Max, Mean, Min, Mod, Mul, Pow, Sub, Sum, Where]
    rules:
      - {when: type(inputs) == u8 and not computable(out0), require: not any(stored(inputs)), code: wrong-result, why: A uint8 constant is read as 128 less than it is.}
  - ops: [Concat, Equal, Where]
    rules:
      - when: type(in0) == bool and computable(in0) and not computable(out0)
        require: const(in0) and producer(in0) == "Cast"
        else: doubtful
        code: type-unsupported
        why: There are no bool constants. Store numbers, and cast them.
  - ops: [QuantizeLinear]
    rules:
      - {require: "const(inputs[1:]) or type(out0) == i8", else: doubtful, code: input-not-constant, why: "With a scale or zero point that is not constant, only int8 results are right."}

  # Single operators
  - ops: [AveragePool, MaxPool]
    rules:
      - {require: attr.dilations == 1, code: wrong-result, why: Dilations are ignored.}
      - when: attr.ceil_mode == 1 and present(attr.strides) and static(shape(in0)[2:]) and (not present(attr.pads) or attr.pads == 0)
        require: ceil((shape(in0)[2:] - attr.kernel_shape) / attr.strides) * attr.strides < shape(in0)[2:]
        code: wrong-result
        why: With ceil_mode, a last window that starts beyond the input is not dropped.
      - {when: rank(in0) == 3, require: 'attr.auto_pad in {"NOTSET", "VALID"}', code: attribute-unsupported, why: auto_pad fails in one dimension.}
  - ops: [AveragePool, Conv, MaxPool]
    rules:
      - {require: attr.auto_pad != "SAME_LOWER", else: doubtful, code: wrong-result, why: SAME_LOWER is read as SAME_UPPER.}
      - {when: rank(in0) == 3, require: "attr.pads[0] == attr.pads[1]", code: wrong-result, why: "In one dimension, the first pad is taken for both ends."}
  - ops: [AveragePool]
    rules:
      - when: attr.auto_pad == "SAME_UPPER" or any(attr.pads > 0)
        require: (attr.count_include_pad == 1) == (exporter == "pytorch")
        code: wrong-result
        why: count_include_pad is ignored. The padding counts exactly if the model comes from PyTorch.
  - ops: [GlobalAveragePool, GlobalMaxPool]
    rules:
      - {require: rank(in0) <= 4, code: rank-unsupported, why: Only one or two axes can be pooled.}
  - ops: [BatchNormalization]
    rules:
      - {require: attr.training_mode == 0, code: wrong-result, why: Training mode gives wrong values.}
  - ops: [Conv]
    rules:
      - {require: computable(in1) or present(attr.kernel_shape), code: input-not-constant, why: Weights that are not constant need kernel_shape written out.}
      - {when: present(in2) and any(computable(inputs)), require: "computable(inputs[1:])", code: wrong-result, why: The weights and the bias must both be constants.}
      - when: rank(in0) == 4 and attr.group > 1 and attr.group == shape(out0)[1] and shape(in1)[1] == 1 and shape(in1)[2:] == 3 and (not present(attr.dilations) or attr.dilations == 1) and max(attr.pads) == 1 and static(shape(in0)[2:])
        require: shape(in0)[2:] > 1
        code: wrong-result
        why: &thin A padded depthwise 3×3 Conv gives wrong values on an image that is one pixel high or wide.
      - when: rank(in0) == 3 and attr.group > 1 and attr.group == shape(out0)[1] and shape(in1)[1] == 1 and shape(in1)[2] == 3 and max(attr.pads) == 1 and static(shape(in0)[2:])
        require: shape(in0)[2] > 1
        code: wrong-result
        why: *thin
      - when: rank(in0) <= 4 and attr.group > 1 and attr.group == shape(out0)[1] and shape(in1)[1] == 1 and shape(in1)[2:] == 3 and max(attr.pads) == 1
        require: attr.dilations == 1 or (present(attr.strides) and attr.strides[-1] > 1)
        code: wrong-result
        why: A dilated depthwise Conv with a kernel of 3 gives wrong values with pads of 1.
      - when: rank(in0) == 4 and attr.group > 1 and attr.group == shape(out0)[1] and shape(in1)[1] == 1 and shape(in1)[2:] == 3 and attr.pads[:2] <= 1 and attr.pads[2] > 1
        require: present(attr.strides) and (shape(out0)[2] - 1) * attr.strides[0] + 2 <= shape(in0)[2] + attr.pads[0]
        code: wrong-result
        why: A depthwise 3×3 Conv gives wrong values if it reads more than one row of padding at the bottom.
      - when: shape(in1)[2:] == 1 and attr.pads[:rank(in0) - 2] == 0 and (not present(attr.strides) or attr.strides == 1)
        require: attr.pads == 0
        code: wrong-result
        why: A 1×1 Conv gives wrong values if it is padded only at the end.
  - ops: [ConvTranspose]
    rules:
      - {require: rank(in0) == 4, code: rank-unsupported, why: Only the 2-D form works.}
      - {require: attr.dilations == 1, code: wrong-result, why: Dilations are ignored.}
      - {require: "same(attr.pads[:2], attr.pads[2:])", when: present(attr.pads) and rank(in0) == 4, code: attribute-unsupported, why: Uneven pads fail the run.}
      - {require: 'attr.auto_pad in {"NOTSET", "VALID"} and not present(attr.output_shape)', else: doubtful, code: wrong-result, why: auto_pad and output_shape mostly give wrong values.}
  - ops: [Dropout]
    rules:
      - {require: len(outputs) == 1 and not present(in2), else: doubtful, why: The mask and training_mode do not work.}
  - ops: [Expand]
    rules:
      - when: static(shape(out0)[-1:]) and shape(out0)[-1] == 1
        require: size(out0) == size(in0)
        code: size-unsupported
        why: &unit Broadcasting to a shape whose last axis has size 1 fails the run.
  - ops: [Flatten]
    rules:
      - {require: attr.axis < rank(in0), code: attribute-unsupported, why: The axis must be below the rank.}
  - ops: [GatherElements]
    rules:
      - when: static(inputs) and not computable(out0)
        require: size(in0) * shape(in1)[attr.axis] == size(in1) * shape(in0)[attr.axis]
        code: size-unsupported
        why: The indices must be as large as the data on all other axes.
  - ops: [Gemm]
    rules:
      - {when: present(in2), require: attr.beta != 0, code: attribute-unsupported, why: A bias with beta 0 fails the run.}
      - {require: "computable(in2) or size(in2) == size(out0)", code: wrong-result, why: A bias that is not constant is not broadcast.}
      - {when: computable(in2), require: "stored(in2) or size(in2) == size(out0)", code: wrong-result, why: *lost}
  - ops: [Gemm, MatMul]
    rules:
      - {when: computable(in1), require: "type(in1) not in {i32, i64, u32, u64}", code: type-unsupported, why: Constant weights must be floats.}
  - ops: [GroupNormalization]
    rules:
      - {require: "size(in1) == shape(in0)[1]", code: form-unsupported, why: It needs a scale and bias for each channel.}
  - ops: [GRU]
    rules:
      - {require: present(in5) and present(in3) and computable(in1) and computable(in2) and computable(in3) and computable(in5), code: input-not-constant, why: "The weights, bias and initial state must be present and constant."}
      - {require: attr.linear_before_reset == 1 and attr.direction == "forward", code: wrong-result, why: Only the forward direction with linear_before_reset gives right values.}
      - {require: not present(attr.clip), code: wrong-result, why: clip is ignored.}
      - {require: not used(out1), code: form-unsupported, why: &first Only the first output exists.}
  - ops: [LSTM]
    rules:
      - {require: computable(in1) and computable(in2) and computable(in3), code: input-not-constant, why: The weights must be constant.}
      - {require: computable(in4), code: input-not-constant, why: Sequence lengths must be constant., source: source}
      - {when: attr.direction == "reverse", require: not used(out1), code: wrong-result, why: "In reverse, the last state is taken from the wrong end."}
  - ops: [LayerNormalization]
    rules:
      - {require: "not any(used(outputs[1:]))", why: *first}
      - {when: present(in2) and any(computable(inputs)), require: "computable(inputs[1:])", code: wrong-result, why: The weights and the bias must both be constants.}
      - {require: "size(in1) == product(shape(in0)[attr.axis:])", code: form-unsupported, why: The scale is not broadcast.}
      - {when: rank(in1) == 1 and size(in1) > 1, require: computable(in1) or is_input(in1), else: doubtful, code: rank-unsupported, why: *vector}
  - ops: [MatMul]
    rules:
      - {require: rank(in0) >= 2, code: rank-unsupported, why: The first operand must be a matrix.}
      - {require: rank(in1) >= 2 or computable(in1), code: rank-unsupported, why: The second operand must be a matrix or a constant.}
      - {require: rank(in1) >= 2 or is_output(out0) or not computable(in1), else: doubtful, code: rank-unsupported, why: *vector}
      - when: computable(in1) and rank(in1) > 2 and product(shape(in1)[:-2]) > 1
        require: product(shape(in1)[:-2]) == product(shape(out0)[:-2])
        code: wrong-result
        why: A constant stack of matrices is not broadcast.
  - ops: [MaxPool]
    rules:
      - {when: used(out1), require: used(out0), code: form-unsupported, why: The indices exist only if the values are read too.}
      - when: used(out1) and (is_output(out1) or any(consumers(out1) != "MaxUnpool"))
        require: shape(in0)[:2] == 1
        code: wrong-result
        why: The indices count from the start of each channel, not of the tensor.
  - ops: [MaxUnpool]
    rules:
      - {require: not present(in2), code: form-unsupported, why: An output_shape fails the run.}
  - ops: [Pad]
    rules:
      - {require: not present(in3) and attr.mode != "wrap", code: attribute-unsupported, why: Axes and wrap padding fail.}
      - {when: computable(in1), require: value(in1) >= 0, code: attribute-unsupported, why: Negative pads fail.}
      - when: attr.mode in {"edge", "reflect"}
        require: rank(in0) == 4 and same(shape(in0)[:2], shape(out0)[:2])
        code: rank-unsupported
        why: Only the height and width of an image can be padded by reflection or by the edge.
  - ops: [PRelu]
    rules:
      - {require: "size(in1) == 1 or (size(in1) == shape(in0)[1] and (opset < 7 or rank(in1) >= rank(in0) - 1))", code: wrong-result, why: A slope other than one for each channel gives wrong values.}
  - ops: [QLinearConv]
    rules:
      - {require: present(attr.kernel_shape), code: attribute-unsupported, why: kernel_shape must be written out.}
      - {when: size(in4) > 1, require: type(in3) == i8 and zero(in5), code: wrong-result, why: &symmetric Only int8 weights with a zero point of 0 are known to work.}
  - ops: [com.microsoft.QGemm]
    rules:
      - {require: type(in3) == i8 and zero(in5), code: form-unsupported, why: *symmetric}
  - ops: [com.microsoft.QLinearAdd, com.microsoft.QLinearMul]
    rules:
      - {require: 'producer(in0) != "Gather" and producer(in3) != "Gather"', code: form-unsupported, why: "Gather gives floats, which a quantized operator cannot read."}
      - when: not static(shape(out0)[:1]) and not (computable(in3) and size(in3) == 1)
        require: not computable(in0) and not computable(in3) and same(shape(in0)[1:], shape(in3)[1:])
        code: form-unsupported
        why: &levels On quantized tensors, only a second operand that is constant or one value for each channel is broadcast, and only for a batch of 1.
      - when: static(shape(out0)[:1]) and not same(shape(in0), shape(in3))
        require: >-
          same(shape(in0), shape(out0)) and (shape(in0)[0] == 1 or size(in3) == 1)
          and (computable(in3) or (rank(in3) == 4 and shape(in3)[1] == shape(in0)[1] and shape(in3)[2:] == 1))
        code: form-unsupported
        why: *levels
  - ops: [com.microsoft.QLinearConcat]
    rules:
      - require: >-
          count(consumers(in2) == "QLinearConcat") == 1 and count(consumers(inputs[-3]) == "QLinearConcat") == 1
          and (len(inputs) < 9 or count(consumers(in5) == "QLinearConcat") == 1)
        code: form-unsupported
        why: Two of these cannot read the same tensor, since each adds a layer that is named after it.
  - {ops: [QLinearMatMul], verdict: doubtful, why: "It has an importer, but every conformance case failed."}
  - ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
          ReduceSumSquare]
    rules:
      - {require: computable(in1), else: doubtful, code: input-not-constant, why: "Axes that are not constant are ignored, and all axes are reduced."}
      - when: rank(in0) > 1 and not (static(in0) and size(in0) == 1) and (computable(in1) or not present(in1))
        require: len(attr.axes) < rank(in0)
        code: attribute-unsupported
        why: Naming every axis crashes the process.
      - when: len(attr.axes) in 3..8 and len(attr.axes) < rank(in0)
        require: len(attr.axes) == 3 and shape(in0)[attr.axes[0]] <= 2
        code: wrong-result
        why: Reducing three or more axes at once gives wrong values.
      - {when: opset >= 11 and rank(in0) == 1 and (computable(in1) or not present(in1)), require: attr.axes == 0 or size(in0) == 1, code: wrong-result, why: *last}
  - ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceSumSquare]
    rules:
      - {when: "computable(in1) and static([shape(in0)[attr.axes[0]], shape(in0)[attr.axes[-1]]])", require: "shape(in0)[attr.axes[0]] > 1 or shape(in0)[attr.axes[-1]] > 1 or size(out0) != size(in0)", code: wrong-result, why: "Over axes of size 1, the input is passed on as it is."}
  - ops: [Resize, Upsample]
    rules:
      - require: rank(in0) == 4 and not present(attr.axes) and same(shape(in0)[:2], shape(out0)[:2])
        code: rank-unsupported
        why: "Only the height and width of an image are resized, with scales or sizes for all four axes."
      - {require: present(attr.mode), code: attribute-unsupported, why: mode must be written out.}
      - {require: attr.mode != "cubic" and attr.coordinate_transformation_mode != "tf_crop_and_resize", code: attribute-unsupported, why: Cubic resizing and cropping fail.}
  - ops: [Resize]
    rules:
      - {when: attr.antialias == 1, require: "shape(out0) >= shape(in0)", code: wrong-result, why: antialias is ignored.}
      - when: attr.mode == "linear" and exporter != "pytorch"
        require: present(attr.coordinate_transformation_mode)
        code: attribute-unsupported
        why: coordinate_transformation_mode must be written out.
      - when: static(shape(in0)[2:]) and attr.coordinate_transformation_mode != "align_corners" and computable(in2) and size(in2) == 4
        require: abs(shape(in0)[2:] * value(in2)[2:] - shape(out0)[2:]) < 0.001
        else: doubtful
        code: wrong-result
        why: The scales are replaced by the ratio of the sizes, which differs where a size is rounded.
      - when: attr.mode == "linear" and attr.coordinate_transformation_mode == "pytorch_half_pixel" and static(shape(out0)[2:])
        require: shape(out0)[2:] > 1 or shape(in0)[2:] == 1
        code: wrong-result
        why: pytorch_half_pixel is read as half_pixel, which differs for a size of 1.
      - when: attr.mode == "nearest" and attr.nearest_mode in {"ceil", "floor"}
        require: attr.nearest_mode == "floor" and attr.coordinate_transformation_mode == "asymmetric"
        code: wrong-result
        why: &nearest "Nearest is known to be right only with asymmetric coordinates, rounding down."
      - when: attr.mode == "nearest" and attr.nearest_mode in {"round_prefer_ceil", "round_prefer_floor"}
        require: attr.coordinate_transformation_mode in {"half_pixel", "pytorch_half_pixel"} and static(shape(out0)[2:]) and shape(out0)[2:] % shape(in0)[2:] == 0
        else: doubtful
        code: wrong-result
        why: *nearest
  - ops: [Scatter, ScatterElements]
    rules:
      - {when: opset >= 11, require: attr.axis >= 0, code: attribute-unsupported, why: A negative axis fails.}
      - {when: "static([shape(in0)[attr.axis], shape(in1)[attr.axis]])", require: "shape(in1)[attr.axis] <= shape(in0)[attr.axis]", code: size-unsupported, why: There may not be more indices than elements along the axis.}
  - ops: [Slice]
    rules:
      - {when: computable(in4) and not computable(out0), require: value(in4) != -1, code: attribute-unsupported, why: A step of -1 fails.}
      - {when: computable(in4) and not computable(out0), require: value(in4) >= -1, else: doubtful, code: attribute-unsupported, why: Negative steps mostly fail.}
  - ops: [Slice, Split]
    rules:
      - {when: static(outputs) and not computable(out0), require: size(outputs) > 0, code: size-unsupported, why: &empty An empty result fails.}
  - ops: [Slice]
    rules:
      - {when: computable(out0) and size(out0) == 0, require: attr.ends < 0 or attr.ends > attr.starts, code: size-unsupported, why: *empty}
  - ops: [LogSoftmax, Softmax]
    rules:
      - when: opset < 13 and not (opset == 12 and not present(attr.axis))
        require: axis(attr.axis, in0) == rank(in0) - 1 or shape(in0)[axis(attr.axis, in0) + 1:] == 1
        code: wrong-result
        why: &coerced "It normalises one axis, whereas opsets below 13 mean all axes from that one on."
      - {when: opset == 12 and not present(attr.axis), require: "rank(in0) == 2 or shape(in0)[1:-1] == 1", code: wrong-result, why: *coerced}
  - ops: [Split]
    rules:
      - {when: opset >= 18, require: "shape(in0)[attr.axis] % attr.num_outputs == 0", code: attribute-unsupported, why: An uneven split by num_outputs fails.}
  - ops: [Squeeze]
    rules:
      - {when: not computable(out0), require: present(in1) or present(attr.axes) or rank(out0) == 0 or is_output(out0), code: wrong-result, why: "Without axes, nothing is squeezed."}
  - ops: [Tile]
    rules:
      - when: computable(in1) and rank(in0) > 1
        require: >-
          (value(in1)[0] > 1 or shape(in0)[0] == 1 or value(in1)[1:] == 1) and
          (rank(in0) < 3 or value(in1)[1] > 1 or shape(in0)[1] == 1 or value(in1)[2:] == 1) and
          (rank(in0) < 4 or value(in1)[2] > 1 or shape(in0)[2] == 1 or value(in1)[3:] == 1) and
          (rank(in0) < 5 or value(in1)[3] > 1 or shape(in0)[3] == 1 or value(in1)[4:] == 1)
        code: wrong-result
        why: Repeating an axis behind one that is longer than 1 and not repeated gives wrong values.
  - ops: [TopK]
    rules:
      - {when: "computable(in1) and static([shape(in0)[attr.axis]])", require: "attr.k < shape(in0)[attr.axis]", code: size-unsupported, why: k must be less than the size of the axis.}
      - {require: "static([shape(in0)[attr.axis]])", code: dynamic-shape, why: *fixed}
      - {require: attr.sorted == 1, code: attribute-unsupported, why: sorted must be 1., source: source}
  - ops: [com.microsoft.Attention]
    rules:
      - {require: present(attr.qkv_hidden_sizes), code: attribute-unsupported, why: qkv_hidden_sizes must be written out., source: source}
patterns:
  - match: ["y = Cast(_) if type(in0) in {f16, f32, f64} and attr.to in {i8, i16, i32, i64, u8, u16, u32, u64} and not computable(out0)"]
    verdict: doubtful
    code: wrong-result
    why: "Values stay float32: they are not rounded to the new type."
  - match: [whole = Ceil|Floor|Round(_), "shaped = Reshape|Squeeze?(whole)", y = Cast(shaped)]
    marks: [y]
    verdict: supported
  - match: ['picked = Gather(_, _) if producer(in1) == "Constant" and axis(attr.axis, in0) != 0 and len(consumers(out0)) == 1 and not computable(out0)', y = Cast(picked)]
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer fuses this into the Gather before it, which then loses its axis.
  - match: ["y = Div(_, _) if type(in0) not in {f16, f32, f64} and not computable(out0)"]
    verdict: unsupported
    code: wrong-result
    why: Integers are divided as floats.
  - match: ["rest = Mod(x, divisor)", "even = Sub(x, rest)", "y = Div(even, divisor)"]
    marks: [y]
    verdict: supported
  # GatherElements cuts the fraction off its indices.
  - match:
      - quotient = Div(_, _) if len(consumers(out0)) == 1
      - first = Cast?(quotient) if len(consumers(out0)) == 1
      - second = Cast?(first) if len(consumers(out0)) == 1
      - y = GatherElements(_, second)
    marks: [quotient]
    verdict: supported
  - match:
      - product = MatMul(_, _) if stored(in1) and not stored(in0)
      - y = Add(product, _) if (stored(in0) and len(consumers(in0)) > 1 and same(shape(in1), shape(out0))) or (stored(in1) and len(consumers(in1)) > 1 and same(shape(in0), shape(out0)))
    marks: [y]
    verdict: doubtful
    code: form-unsupported
    why: *shared
  - match:
      - product = MatMul(_, _) if stored(in1) and not stored(in0) and shape(out0)[-1] == 1
      - y = Add(product, _) if any(stored(inputs)) and min(size(inputs)) > 1 and min(size(inputs)) < size(out0)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *unit
  - match: ["norm = ReduceL2(_) if opset < 18 and axis(attr.axes[0], in0) != 1", "y = Div(_, norm)"]
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: &normalize The importer fuses this into a layer that normalises all axes from the second up to the one named.
  - match:
      - norm = ReduceL2(_) if opset < 18 and axis(attr.axes[0], in0) != 1
      - clipped = Clip(norm)
      - spread = Expand(clipped, _)
      - y = Div(_, spread)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *normalize
  - match:
      - square = Mul(_, _)
      - sum = ReduceSum(square) if not present(in1) and (len(attr.axes) != 1 or axis(attr.axes[0], in0) != 1)
      - bounded = Max(sum, _)
      - norm = Sqrt(bounded)
      - factor = Reciprocal(norm)
      - y = Mul(_, factor)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *normalize
  - match: [conv = Conv(_) if rank(in0) == 5, "y = Add(conv, _) if same(shape(in0), shape(in1)) and len(consumers(in0)) == 1 and len(consumers(in1)) == 1"]
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: An Add may be fused into the 3-D Conv before it, which fails the run.
  - match:
      - conv = Conv(_) if not computable(in1) and len(consumers(out0)) == 1
      - passed = Identity?(conv)
      - y = Add(passed, _) if same(shape(in0), shape(in1)) and len(consumers(in0)) == 1 and len(consumers(in1)) == 1
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: &residual An Add may be fused into the Conv before it, which goes wrong with these operands.
  - match:
      - conv = Conv(_) if len(consumers(out0)) == 1
      - normal = BatchNormalization?(conv)
      - joined = Concat(_) if len(consumers(out0)) == 1 and product(shape(out0)[:axis(attr.axis, out0)]) == 1
      - y = Add(normal, joined) if same(shape(in0), shape(in1))
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: *residual
  - match:
      - conv = Conv(_) if len(consumers(out0)) == 1
      - normal = BatchNormalization?(conv)
      - part = Split(_) if count(used(outputs)) == 1
      - y = Add(normal, part) if same(shape(in0), shape(in1))
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: *residual
  - match:
      - >-
        conv = Conv|ConvTranspose(_) if len(consumers(out0)) == 1
        and (not computable(in1) or (op == "ConvTranspose" and (attr.group > 1 or len(consumers(in1)) > 1)))
      - passed = Identity?(conv)
      - y = BatchNormalization(passed)
    marks: [y]
    verdict: unsupported
    code: wrong-result
    why: The importer fuses this into the weights of the convolution before it, which goes wrong if they are computed, or those of a ConvTranspose are grouped or shared.
  - match:
      - >-
        y = Concat(_) if count(is_input(inputs)) == 1 and count(computable(inputs)) == len(inputs) - 1
        and product(shape(out0)[:axis(attr.axis, out0)]) == 1
    verdict: doubtful
    code: fusion-faulty
    why: The parts are expected to be written straight into the result, which does not happen for the model's only input.
logs:
  recognise: ['OpenCV\([34]\.', 'onnx_importer\.cpp', 'getLayerShapesRecursively']
  messages:
    - {match: 'attribute_proto\.ints_size\(\) == 2', stage: import, ops: [AveragePool, Conv, ConvTranspose, MaxPool], require: rank(in0) == 4, code: rank-unsupported, why: "This release has only 2-D convolutions and pools. Newer ones also have 1-D and 3-D."}
    - {match: 'create layer "(?:\w+!)?(?<name>[^"]+)" of type "(?<op>[\w.]+)"', stage: import, code: operator-unsupported, why: "The importer has no layer for {op}."}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: .*Blob (?<blob>\S+) not found in const blobs of extra info', stage: import, code: input-not-constant, why: "The importer has folded {blob} and lost its rank. Store it in the model."}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: .*Blob (?<blob>\S+) not found in const blobs', stage: import, code: input-not-constant, why: "The importer needs {blob} as a constant."}
    # It names the input of the node that fails, which a later line names itself.
    - {match: 'dynamic .zero. shapes are not supported', near: 'parse error: .*isDynamicShape', verdict: supported}
    - {match: 'dynamic .zero. shapes are not supported', stage: import, points_to: dynamic-shape, why: Shape works only on a static shape., wrapper: true}
    - {match: 'Blob (?<tensor>\S+) not found in const blobs', stage: import, code: input-not-constant, why: "The importer needs {tensor} as a constant."}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: .*isDynamicShape', stage: import, code: dynamic-shape, why: Shape works only on a static shape.}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: .*?(?:non-constant|Non-constant|must be constant|constBlobs\.find)', stage: import, code: input-not-constant, why: "This {op} needs a constant or a static shape where the model has none."}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: .*Assertion failed\) inputs\.size\(\)(?: > 0)? in function', stage: import, code: form-unsupported, why: "All inputs of this node are constant, and the importer cannot compute it. Fold it."}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: .*Multidimensional unsqueeze', stage: import, code: form-unsupported, why: Only one axis can be added at a time.}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: .*Unsupported data type: (?<type>\w+)', stage: import, code: type-unsupported, why: &type "A constant has the type {type}, which the importer cannot read."}
    - {match: '\[(?<op>\w+)(?:@[\w.]+)?\]:\((?:\w+!)?(?<name>.*?)\) parse error: (?<reason>.*)', stage: import, why: "The importer refused this {op}: {reason}"}
    - {match: 'during processing node with .*\[(?<op>\w+)\]:\((?:\w+!)?(?<name>.*?)\)', stage: import, why: "The importer stopped at this {op}.", wrapper: true}
    - {match: 'Unsupported data type: (?<type>\w+)', stage: import, points_to: type-unsupported, why: *type}
    - {match: 'Input node with name (?<tensor>\S+) not found', stage: import, code: node-order, why: "No earlier node produces {tensor}."}
    - {match: 'Layer "onnx_node!(?<node>[^"]+)" already into net', stage: import, code: node-name-repeated, why: Node names must be unique.}
    - {match: 'Layer "(?<name>[^"]+)" already into net', stage: import, code: form-unsupported, why: *shared}
    - {match: 'Layer "(?:\w+!)?(?<node>[^"]+)" of type "\w+" unsupported on OpenCV backend', stage: run, why: "The node was imported, but its layer cannot run."}
    - {match: 'OPENCV/DNN: \[\w+\]:\((?:\w+!)?(?<name>.*?)\): getMemoryShapes\(\)', stage: run, why: "The shapes that OpenCV has worked out do not fit this node. The cause may be an earlier node, or an input of another size."}
    - {match: 'Unknown padding type: wrap', stage: run, ops: [Pad], require: 'attr.mode != "wrap"', code: attribute-unsupported, why: Axes and wrap padding fail.}
    - {match: 'src\.size == dst\.size in function', stage: run, points_to: rank-unsupported, why: *vector}
