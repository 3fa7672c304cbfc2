format: 1
id: openvino
name: OpenVINO (CPU)
version: "2026.4"
inherits: onnx
confidence: high
about: The ONNX front end with the CPU plugin, measured on the released library. The GPU and NPU plugins are not covered, and older releases have fewer operators. On processors without VNNI, the int8 kernels can saturate, so a quantized model's values may differ by several percent.
host: false
sources:
  measured: OpenVINO 2026.4, reading, compiling and running test models
unlisted: {verdict: unsupported, why: The front end has no conversion rule for this operator.}
custom: {verdict: unsupported, why: The front end has no conversion rule for this operator unless you add an extension.}
model:
  - {require: opset <= 27, else: doubtful, code: opset-unsupported, why: "The front end loads any opset, but ignores what operators have gained since the ones that it knows."}
inputs:
  - {require: "type(tensor) not in {f8e4m3fnuz, f8e5m2fnuz, i2, u2}", code: type-unsupported, why: OpenVINO has no such tensor type.}
  - {require: is_tensor(tensor), else: doubtful, code: type-unsupported, why: Sequences and optionals as inputs mostly fail.}
outputs:
  - {require: is_tensor(tensor), else: doubtful, code: type-unsupported, why: Sequences and optionals as outputs mostly fail.}
nodes:
  - {require: "type(inputs) not in {f8e4m3fnuz, f8e5m2fnuz, i2, u2} and type(outputs) not in {f8e4m3fnuz, f8e5m2fnuz, i2, u2}", code: type-unsupported, why: OpenVINO has no such tensor type.}
operators:
  - ops: [Abs, Acos, Acosh, Add, AffineGrid, And, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, Attention, AveragePool,
          BatchNormalization, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, BlackmanWindow, Cast, CastLike,
          Ceil, Celu, CenterCropPad, Clip, Col2Im, Compress, Concat, ConcatFromSequence, Constant, ConstantOfShape,
          Conv, ConvInteger, ConvTranspose, Cos, Cosh, CumSum, DFT, DepthToSpace, DequantizeLinear, Div, Dropout,
          DynamicQuantizeLinear, Einsum, Elu, Equal, Erf, Exp, Expand, EyeLike, Flatten, Floor, GRU, Gather,
          GatherElements, GatherND, Gelu, Gemm, GlobalAveragePool, GlobalLpPool, GlobalMaxPool, Greater,
          GreaterOrEqual, GridSample, GroupNormalization, HammingWindow, HannWindow, HardSigmoid, HardSwish, Hardmax,
          Identity, If, InstanceNormalization, IsInf, IsNaN, LRN, LSTM, LayerNormalization, LeakyRelu, Less,
          LessOrEqual, Log, LogSoftmax, Loop, LpNormalization, LpPool, MatMul, MatMulInteger, Max, MaxPool,
          MaxRoiPool, Mean, MeanVarianceNormalization, Min, Mish, Mod, Mul, Multinomial, Neg,
          NegativeLogLikelihoodLoss, NonMaxSuppression, NonZero, Not, OneHot, Or, PRelu, Pad, Pow, QLinearConv,
          QLinearMatMul, QuantizeLinear, RMSNormalization, RNN, RandomNormal, RandomNormalLike, RandomUniform,
          RandomUniformLike, Range, Reciprocal, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax,
          ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare, Relu, Reshape, Resize, ReverseSequence,
          RoiAlign, RotaryEmbedding, Round, STFT, Scan, Scatter, ScatterElements, ScatterND, Selu, SequenceAt,
          SequenceConstruct, SequenceEmpty, SequenceErase, SequenceInsert, SequenceLength, Shape, Shrink, Sigmoid,
          Sign, Sin, Sinh, Size, Slice, Softmax, SoftmaxCrossEntropyLoss, Softplus, Softsign, SpaceToDepth, Split,
          SplitToSequence, Sqrt, Squeeze, Sub, Sum, Swish, Tan, Tanh, ThresholdedRelu, Tile, TopK, Transpose, Trilu,
          Unique, Unsqueeze, Upsample, Where, Xor, ai.onnx.ml.Normalizer, com.microsoft.Attention,
          com.microsoft.BiasAdd, com.microsoft.BiasGelu, com.microsoft.BifurcationDetector,
          com.microsoft.DequantizeLinear, com.microsoft.DynamicQuantizeLSTM, com.microsoft.DynamicQuantizeMatMul,
          com.microsoft.EmbedLayerNormalization, com.microsoft.FastGelu, com.microsoft.FusedConv,
          com.microsoft.FusedGemm, com.microsoft.FusedMatMul, com.microsoft.GatherBlockQuantized,
          com.microsoft.GatherND, com.microsoft.Gelu, com.microsoft.GroupNorm, com.microsoft.GroupQueryAttention,
          com.microsoft.MatMulIntegerToFloat, com.microsoft.MatMulNBits, com.microsoft.MultiHeadAttention,
          com.microsoft.Pad, com.microsoft.QLinearAdd, com.microsoft.QLinearAveragePool, com.microsoft.QLinearConcat,
          com.microsoft.QLinearLeakyRelu, com.microsoft.QLinearMul, com.microsoft.QLinearReduceMean,
          com.microsoft.QLinearSigmoid, com.microsoft.QLinearSoftmax, com.microsoft.QLinearWhere,
          com.microsoft.QuantizeLinear, com.microsoft.QuickGelu, com.microsoft.Range, com.microsoft.RotaryEmbedding,
          com.microsoft.SimplifiedLayerNormalization, com.microsoft.SkipLayerNormalization,
          com.microsoft.SkipSimplifiedLayerNormalization, com.microsoft.Trilu, mmdeploy.MMCVRoIAlignRotated,
          mmdeploy.NMSRotated, org.openvinotoolkit.DeformableConv2D, org.openvinotoolkit.DetectionOutput,
          org.openvinotoolkit.ExperimentalDetectronDetectionOutput,
          org.openvinotoolkit.ExperimentalDetectronGenerateProposalsSingleImage,
          org.openvinotoolkit.ExperimentalDetectronGroupNorm,
          org.openvinotoolkit.ExperimentalDetectronPriorGridGenerator,
          org.openvinotoolkit.ExperimentalDetectronROIFeatureExtractor,
          org.openvinotoolkit.ExperimentalDetectronTopKROIs, org.openvinotoolkit.FakeQuantize,
          org.openvinotoolkit.GenerateProposals, org.openvinotoolkit.GroupNorm, org.openvinotoolkit.Normalize,
          org.openvinotoolkit.PriorBox, org.openvinotoolkit.PriorBoxClustered, org.openvinotoolkit.Swish,
          org.pytorch.aten.adaptive_avg_pool2d]
    verdict: supported
  - {ops: [ATen, Affine, ConstantFill, Crop, DetectionOutput, ImageScaler, IsFinite, SimplifiedLayerNormalization], nonstandard: true, verdict: supported}
  - ops: [ConcatFromSequence, SequenceAt, SequenceConstruct, SequenceEmpty, SequenceErase, SequenceInsert, SequenceLength, SplitToSequence]
    verdict: doubtful
    why: It converts only where the sequence can be removed altogether.
  - ops: [AveragePool]
    rules:
      - when: attr.ceil_mode == 1 and attr.count_include_pad == 1 and any(attr.pads > 0)
        require: (shape(in0)[2:] + attr.pads[:rank(in0) - 2] + attr.pads[rank(in0) - 2:] - attr.kernel_shape) % attr.strides == 0
        else: doubtful
        code: wrong-result
        why: A last window that juts out of the padding is divided by its full size.
  - ops: [GatherElements]
    rules:
      - when: static(inputs)
        require: count(shape(in0) != shape(in1)) == count(shape(in0)[attr.axis] != shape(in1)[attr.axis])
        code: form-unsupported
        why: The indices must be as large as the data on all other axes.
  - ops: [Loop]
    rules:
      - {when: len(appended) > 0 and static(appended), require: size(appended) > 0, code: form-unsupported, why: An empty constant cannot be the first value of a carried tensor.}
  - ops: [QLinearConv, QLinearMatMul]
    rules:
      - {require: size(in4) == 1, code: form-unsupported, why: "Scales for each channel of the weights are taken along the wrong axis, which fails or gives wrong values."}
  - ops: [PRelu]
    rules:
      - {when: rank(in0) > 2 and rank(in1) == 1 and size(in1) > 1, require: "size(in1) != shape(in0)[1]", else: doubtful, code: wrong-result, why: A vector of slopes may be applied to the channels in place of the last axis.}
  - ops: [ReduceL1, ReduceLogSum, ReduceLogSumExp]
    rules:
      - {when: present(attr.axes) and len(attr.axes) < rank(in0), require: opset not in 13..17, code: wrong-result, why: From opset 13 to 17 the axes give wrong results.}
  - ops: [Col2Im]
    rules:
      - {require: size(in1) == 2, code: rank-unsupported, why: Only the 2-D form converts.}
  - ops: [GridSample]
    rules:
      - {require: rank(in0) == 4, code: rank-unsupported, why: Only the 2-D form converts.}
  - ops: [Dropout]
    rules:
      - {require: computable(in2) and value(in2) == 0, why: training_mode must be absent or a constant false.}
  - ops: [Equal]
    rules:
      - {require: type(in0) != string, code: type-unsupported, why: The CPU plugin cannot compare strings.}
  - ops: [GRU, LSTM, RNN]
    rules:
      - {require: attr.layout == 0, else: doubtful, code: wrong-result, why: The batch-first layout gives wrong values.}
  - ops: [If]
    rules:
      - when: not computable(in0)
        require: same(rank(branch_outputs(attr.then_branch)), rank(branch_outputs(attr.else_branch)))
        code: branch-shapes-differ
        why: Branches of different ranks leave the rank of the result unknown, which the CPU plugin refuses.
  - ops: [NegativeLogLikelihoodLoss]
    rules:
      - {require: not present(attr.ignore_index), code: attribute-unsupported, why: ignore_index is refused.}
  - ops: [Pad]
    rules:
      - {require: attr.mode != "wrap", code: attribute-unsupported, why: Wrap padding is refused.}
  - ops: [QuantizeLinear]
    rules:
      - {require: type(out0) != f4e2m1, code: type-unsupported, why: It cannot give 4-bit floats.}
      - {when: attr.block_size > 0, require: present(in2), code: form-unsupported, why: Blocked quantization needs a zero point.}
  - ops: [RandomUniformLike]
    rules:
      - {require: type(out0) != f64, code: type-unsupported, why: It cannot give float64.}
  - ops: [STFT, Unsqueeze]
    rules:
      - {require: computable(in1), code: input-not-constant, why: The second input must be constant.}
  - ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
          ReduceSumSquare]
    rules:
      - {when: attr.keepdims == 0 and size(in1) > 0, require: computable(in1), else: doubtful, code: input-not-constant, why: "With run-time axes the rank of the result may be unknown, which the CPU plugin refuses."}
  - ops: [Resize]
    rules:
      - require: attr.coordinate_transformation_mode in {"half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_half_pixel_for_nn"}
        code: attribute-unsupported
        why: This coordinate transformation is refused.
      - require: attr.antialias == 0 and attr.exclude_outside == 0 and attr.keep_aspect_ratio_policy == "stretch"
        else: doubtful
        code: wrong-result
        why: antialias, exclude_outside and aspect ratio policies give wrong values.
  - ops: [RoiAlign]
    rules:
      - {require: attr.mode != "max", else: doubtful, code: wrong-result, why: The mode “max” gives wrong values.}
  - ops: [SimplifiedLayerNormalization, com.microsoft.EmbedLayerNormalization]
    rules:
      - {require: present(attr.epsilon), else: doubtful, code: wrong-result, why: "epsilon must be written out, since the default is missing or differs from ONNX Runtime's."}
  - ops: [com.microsoft.Attention]
    rules:
      - {require: not present(attr.scale), else: doubtful, code: wrong-result, why: A scale other than the default gives wrong values.}
  - ops: [com.microsoft.FusedMatMul]
    rules:
      - {require: attr.transBatchA == 0 and attr.transBatchB == 0, else: doubtful, code: wrong-result, why: Transposed batches give wrong values.}
  - ops: [com.microsoft.GroupQueryAttention]
    verdict: doubtful
    why: It converts only for batch 1, without softcap and with full rotation, and its values differed from ONNX Runtime's.
  - ops: [com.microsoft.MatMulNBits]
    rules:
      - {require: not present(in4), else: doubtful, code: wrong-result, why: g_idx gives wrong values.}
  - ops: [com.microsoft.MultiHeadAttention]
    rules:
      - {require: rank(in1) != 4 or not present(in3), else: doubtful, code: wrong-result, why: Keys that are split into heads give wrong values together with a bias.}
  - ops: [com.microsoft.RotaryEmbedding]
    rules:
      - {require: present(attr.interleaved), code: attribute-unsupported, why: interleaved must be written out.}
      - {require: attr.rotary_embedding_dim == 0, else: doubtful, code: wrong-result, why: Rotating only part of a head fails or gives wrong values.}
logs:
  recognise: ['openvino', 'OpenVINO', 'src/frontends/', 'FrontEnd API failed']
  messages:
    - {match: 'invalid external data: ', stage: load, require: not any(external(initializers)), code: external-data, why: "The data file was not found. Read the model by its path, with the data file beside it, or embed the weights."}
    - {match: 'No conversion rule found for operations: (?<ops>.+)', stage: import, code: operator-unsupported, why: The front end has no conversion rule for this operator.}
    - {match: 'Conversion is failed for: (?<ops>.+)', stage: import, why: The front end has a rule for this operator but refused a node.}
    - {match: 'While validating ONNX node ''<Node\((?<op>\w+)\): (?<name>.*?)>''', stage: import, why: "The front end refused this {op}; the next line says why."}
    - {match: 'with friendly_name ''(?<name>[^'']+)''', stage: import, code: shape-mismatch, why: The shapes or types at this node conflict.}
    - {match: 'operation with dynamic rank\. Operation name: (?<name>\S+)', stage: compile, code: input-not-constant, why: "The rank of {name} is unknown, usually because axes or a shape are computed at run time."}
    - {match: 'Input tensor isn''t found for node "(?<tensor>[^"]+)"', stage: import, code: node-order, why: "No earlier node produces the tensor {tensor}. Sort the nodes."}
    - {match: 'externally stored data in file', stage: load, points_to: data-file-missing, why: A data file is missing or too short.}
    - {match: 'Unsupported type', near: Loading input model, stage: load, points_to: type-unsupported, why: The model has a tensor type that OpenVINO lacks.}
    - {match: 'Unable to read the model', stage: load, why: "The file is missing, cut short or not an ONNX model."}
