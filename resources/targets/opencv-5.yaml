format: 1
id: opencv-5
name: OpenCV 5 DNN
version: "5.1"
inherits: opencv-base
confidence: high
about: The ONNX importer of OpenCV 5 with its own engine on the CPU. A model that it cannot import still loads, and fails in setInput() or forward(). NonMaxSuppression drops scores of 0 and below even without a threshold, which no rule can see. Builds that hand the model to ONNX Runtime are not covered.
sources:
  measured: OpenCV 5.1, running test models and comparing their values
  source: OpenCV 5.1, ONNX importer and layers
import:
  folds: shapes
  functions: custom
  never_folds: op == "Conv" or (op == "DequantizeLinear" and type(in0) == i32 and any(consumers(out0) == "Gemm"))
operators:
  - ops: [Abs, Acos, Acosh, Add, AffineGrid, And, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, Attention, AveragePool,
          BatchNormalization, BitCast, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, BlackmanWindow, Cast,
          CastLike, CausalConvWithState, Ceil, Celu, CenterCropPad, Clip, Compress, Concat, Constant, ConstantOfShape,
          Conv, ConvInteger, ConvTranspose, Cos, Cosh, CumProd, CumSum, DFT, DepthToSpace, DequantizeLinear, Det, Div,
          Dropout, DynamicQuantizeLinear, Einsum, Elu, Equal, Erf, Exp, Expand, EyeLike, Flatten, Floor, GRU, Gather,
          GatherElements, GatherND, Gelu, Gemm, GlobalAveragePool, GlobalMaxPool, Greater, GreaterOrEqual, GridSample,
          GroupNormalization, HammingWindow, HannWindow, HardSigmoid, HardSwish, Hardmax, Identity, If, ImageDecoder,
          InstanceNormalization, IsInf, IsNaN, LRN, LSTM, LayerNormalization, LeakyRelu, Less, LessOrEqual,
          LinearAttention, Log, LogSoftmax, Loop, LpNormalization, LpPool, MatMul, MatMulInteger, Max, MaxPool,
          MaxUnpool, Mean, Min, Mish, Mod, Mul, Neg, NegativeLogLikelihoodLoss, NonMaxSuppression, NonZero, Not, OneHot,
          Or, PRelu, Pad, Pow, QLinearConv, QLinearMatMul, QuantizeLinear, RMSNormalization, RNN, RandomNormalLike,
          Range, Reciprocal, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin,
          ReduceProd, ReduceSum, ReduceSumSquare, Relu, Reshape, Resize, RoiAlign, RotaryEmbedding, Round, Scan, Scatter,
          ScatterElements, ScatterND, Selu, Shape, Shrink, Sigmoid, Sign, Sin, Sinh, Size, Slice, Softmax,
          SoftmaxCrossEntropyLoss, Softplus, Softsign, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum, Swish, Tan, Tanh,
          ThresholdedRelu, Tile, TopK, Transpose, Trilu, Unique, Unsqueeze, Upsample, Where, Xor,
          ai.onnx.preview.FlexAttention, com.microsoft.Attention, com.microsoft.GroupQueryAttention,
          com.microsoft.MatMulNBits, com.microsoft.MultiHeadAttention, com.microsoft.QGemm, com.microsoft.QLinearAdd,
          com.microsoft.QLinearAveragePool, com.microsoft.QLinearConcat, com.microsoft.QLinearGlobalAveragePool,
          com.microsoft.QLinearLeakyRelu, com.microsoft.QLinearMul, com.microsoft.QLinearSigmoid,
          com.microsoft.QLinearSoftmax, com.microsoft.SkipSimplifiedLayerNormalization]
    verdict: supported
  - ops: [ConstantFill, DetectionOutput, GeluApproximation, ImageScaler, SimplifiedLayerNormalization]
    nonstandard: true
    verdict: supported
    source: source
  - ops: [BatchNormalization]
    rules:
      - {require: attr.training_mode == 0, code: attribute-unsupported, why: Training mode fails the run.}
  - ops: [MaxUnpool]
    rules:
      - {require: not present(in2), code: form-unsupported, why: An output_shape fails the run.}
  - ops: [Attention, RotaryEmbedding]
    rules:
      - {require: "not any(computable(inputs[:3]))", code: form-unsupported, why: None of the first three inputs may be a constant.}
  - ops: [AveragePool]
    rules:
      - when: attr.auto_pad in {"SAME_LOWER", "SAME_UPPER"} or any(attr.pads > 0)
        require: attr.count_include_pad == 1 or exporter != "pytorch"
        code: wrong-result
        why: The padding always counts if the model comes from PyTorch.
  - ops: [Clip]
    rules:
      - {when: computable(in1) and computable(in2), require: value(in1) <= value(in2), code: form-unsupported, why: The lower bound must not be above the upper.}
  - ops: [Conv]
    rules:
      - {require: not computable(inputs), code: form-unsupported, why: The importer fails to fold this operator.}
  - ops: [GroupNormalization]
    rules:
      - {require: "size(in1) == shape(in0)[1]", code: form-unsupported, why: It needs a scale and bias for each channel.}
  - ops: [GroupNormalization, InstanceNormalization]
    rules:
      - {when: rank(in0) != 4, require: 'producer(in0) not in {"Conv", "ConvTranspose"}', code: rank-unsupported, why: &images "After a convolution or pooling, it works only on images."}
      - {when: rank(in0) != 4, require: 'producer(in0) in {"", "Conv", "ConvTranspose", "Reshape", "Transpose"}', else: doubtful, code: rank-unsupported, why: *images}
  - ops: [LayerNormalization]
    rules:
      - {require: "size(in1) == product(shape(in0)[attr.axis:])", code: form-unsupported, why: The scale is not broadcast.}
  - ops: [NonMaxSuppression]
    rules:
      - {when: computable(in4), require: value(in4) >= 0, code: form-unsupported, why: A negative score threshold fails the run.}
  - ops: [Resize]
    rules:
      - require: rank(in0) == 4 and (not computable(inputs[1:]) or (not present(attr.axes) and same(shape(in0)[:2], shape(out0)[:2])))
        code: rank-unsupported
        why: "Only the height and width of an image are resized, with scales or sizes for all four axes."
      - {require: present(attr.mode), code: attribute-unsupported, why: mode must be written out.}
  - ops: [Scatter, ScatterElements]
    rules:
      - {when: opset >= 11, require: attr.axis >= 0, code: attribute-unsupported, why: A negative axis fails.}
patterns:
  - match: [y = NonMaxSuppression(_)]
    verdict: doubtful
    code: wrong-result
    why: Boxes without area, as clipping to the image leaves them, suppress each other wherever they are.
  - match: [empty = Or(_), boxes = Where(empty), y = NonMaxSuppression(boxes)]
    marks: [y]
    verdict: supported
  # The engine fuses the Reshapes of PyTorch's GroupNorm away.
  - match: [grouped = Reshape(_) if rank(in0) != 4 and not is_input(in0), y = InstanceNormalization(grouped) if rank(in0) != 4]
    marks: [y]
    verdict: doubtful
    code: rank-unsupported
    why: *images
  - match: [conv = Conv(_) if rank(in0) != 4, grouped = Reshape(conv), y = InstanceNormalization(grouped) if rank(in0) != 4]
    marks: [y]
    verdict: unsupported
    code: rank-unsupported
    why: *images
  - match:
      - bias = DequantizeLinear(_) if computable(out0)
      - rows = DequantizeLinear(_)
      - weights = DequantizeLinear(_)
      - product = Gemm(rows, weights, bias)
      - y = QuantizeLinear(product)
    marks: [bias]
    verdict: unsupported
    code: form-unsupported
    why: The importer fails to fuse a quantized Gemm unless its bias is stored as floats.
  - match:
      - product = MatMul(_, _) if stored(in1) and not stored(in0)
      - y = Add(product, _) if (stored(in0) and rank(in0) > 2 and size(in0) == shape(in0)[-1]) or (stored(in1) and rank(in1) > 2 and size(in1) == shape(in1)[-1])
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes the constant for the bias of a Gemm, which fails above rank 2.
logs:
  name: OpenCV DNN
  recognise: ['OpenCV\(5\.', 'onnx_importer2\.cpp', 'net_impl2\.cpp']
  messages:
    - match: 'cannot be loaded by the DNN engine\. Unsupported operations:'
      stage: import
      points_to: operator-unsupported
      why: The importer has no layer for the operators that the next lines list.
    - {match: "DNN/ONNX: unknown input '(?<tensor>[^']+)' of node", stage: import, code: node-order, why: "No earlier node produces {tensor}."}
    - {match: "occurred when processing node '(?<name>[^']+)' \\((?<op>\\w+)\\)", stage: import, why: "The importer stopped at this {op}."}
    - {match: 'cannot be loaded by the DNN engine\.', stage: import, why: "The importer refused a node. Set OPENCV_LOG_LEVEL=INFO to learn which.", wrapper: true}
    - {match: 'InstanceNorm: only 5D block layout is supported', stage: run, points_to: rank-unsupported, why: *images}
    - {match: 'mlasIm2colEnabled\(\) in function', stage: import, points_to: form-unsupported, why: "All inputs of a Conv are constant, and the importer cannot compute it. Fold it."}
    - {match: 'bufidx >= 0 in function .argTensor', stage: import, points_to: form-unsupported, why: "The importer reads a computed tensor as a constant, as it does the quantized bias of a Gemm."}
