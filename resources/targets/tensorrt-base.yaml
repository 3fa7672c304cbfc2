format: 1
id: tensorrt-base
inherits: onnx
abstract: true
confidence: high
sources:
  importer: onnx-tensorrt, operator importers and checkers (8.6, 10.10 and 11.0)
  table: onnx-tensorrt, docs/operators.md
  api: TensorRT API headers
  plugins: TensorRT's open-source plugins (8.6, 10.10 and 11.1)
  reports: Users' logs of older releases
host: false
handover: trtexec
import: {domains: ignored}
unlisted: {verdict: unsupported, why: The parser has no importer for this operator.}
custom: {verdict: doubtful, why: "The parser has no importer for this operator, so it needs a plugin of the same name."}
model:
  - require: opset >= 7
    else: doubtful
    code: opset-unsupported
    why: Below opset 7, broadcasting fails.
inputs:
  - require: type(tensor) not in {i16, u16, u32, u64, string, c64, c128}
    code: type-unsupported
    why: TensorRT has no such tensor type.
nodes:
  - require: not any(rank(outputs) > 8)
    when: op not in {"If", "Loop"}
    code: rank-unsupported
    why: Tensors have at most 8 dimensions.
    source: api
  - require: type(outputs) not in {i16, u16, u32, u64, string, c64, c128}
    code: type-unsupported
    why: TensorRT has no such tensor type.
  - id: uint8-inside
    when: op not in {"Cast", "CastLike", "Identity", "Shape", "QuantizeLinear", "DequantizeLinear"} and not stored(in0)
    require: type(in0) != u8
    code: type-unsupported
    why: uint8 exists only at the network's inputs and outputs, and must be cast at once.
operators:
  - ops: [Abs, Acos, Acosh, Add, And, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, AveragePool, BatchNormalization,
          Cast, Ceil, Celu, Clip, Concat, ConstantOfShape, Conv, ConvTranspose, Cos, Cosh, CumSum, DepthToSpace,
          DequantizeLinear, Div, Dropout, Einsum, Elu, Equal, Erf, Exp, Expand, EyeLike, Flatten, Floor, Gather,
          GatherElements, GatherND, Gemm, GlobalAveragePool, GlobalLpPool, GlobalMaxPool, Greater, GreaterOrEqual,
          GridSample, GroupNormalization, GRU, HardSigmoid, HardSwish, Identity, If, InstanceNormalization, IsInf,
          IsNaN, LayerNormalization, LeakyRelu, Less, LessOrEqual, Log, LogSoftmax, Loop, LpNormalization, LpPool,
          LRN, LSTM, MatMul, Max, MaxPool, Mean, MeanVarianceNormalization, Min, Mod, Mul, Neg, NonMaxSuppression,
          NonZero, Not, OneHot, Or, Pad, Pow, PRelu, QuantizeLinear, RandomNormal, RandomNormalLike, RandomUniform,
          RandomUniformLike, Range, Reciprocal, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax,
          ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare, Relu, Reshape, Resize, ReverseSequence, RNN,
          RoiAlign, Round, Scan, Scatter, ScatterElements, ScatterND, Selu, Shape, Shrink, Sigmoid, Sign, Sin, Sinh,
          Size, Slice, Softmax, Softplus, Softsign, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum, Tan, Tanh,
          ThresholdedRelu, Tile, TopK, Transpose, Trilu, Unsqueeze, Upsample, Where, Xor]
    verdict: supported
  - {ops: [ImageScaler, ParametricSoftplus, ScaledTanh], nonstandard: true, verdict: supported}
  - ops: [Constant]
    verdict: folded
    rules:
      - require: not present(attr.sparse_value) and not present(attr.value_string) and not present(attr.value_strings)
        why: Sparse and string constants are refused.
  - ops: [Add, Div, Greater, Less, Max, Min, Mul, Sub, Sum]
    rules:
      - {require: type(inputs) != bool, code: type-unsupported, why: It takes no bool input.}
  - ops: [Elu, HardSigmoid, LeakyRelu, Relu, Selu, Sigmoid, Softplus, Softsign, Tanh, ThresholdedRelu]
    rules:
      - {id: activation-type, require: type(in0) != i32, code: type-unsupported, why: Activations take no int32.}
  - ops: [Gemm, MatMul, PRelu, Pow]
    rules:
      - {id: float-only, require: "type(in0) not in {i32, i64}", code: type-unsupported, why: It takes no integers.}
  - ops: [DepthToSpace, GridSample, Resize, SpaceToDepth, Upsample]
    rules:
      - {require: type(in0) != bool, code: type-unsupported, why: It takes no bool input.}
  - ops: [AveragePool, ConvTranspose, MaxPool]
    rules:
      - {require: rank(in0) in 3..5, code: rank-unsupported, why: It works on one to three spatial axes.}
  - ops: [AveragePool, LpPool, MaxPool]
    rules:
      - {require: attr.dilations == 1, code: attribute-unsupported, why: Pooling cannot be dilated.}
  - ops: [MaxPool]
    rules:
      - {require: not present(out1), why: The indices output is not available.}
  - ops: [BatchNormalization]
    rules:
      - {require: attr.training_mode == 0, code: attribute-unsupported, why: Training mode is refused.}
  - ops: [Dropout]
    rules:
      - {require: stored(in2) and value(in2) == 0, why: training_mode must be absent or a constant false.}
  - ops: [CumSum]
    rules:
      - {require: computable(in1), code: input-not-constant, why: The axis must be known when the engine is built., source: table}
  - ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
          ReduceSumSquare]
    rules:
      - {require: computable(in1), code: input-not-constant, why: The axes must be an initializer.}
      - {id: computed-axes, when: computable(in1), require: const(in1), else: doubtful, code: input-not-constant, why: "The axes must be an initializer, and these are computed."}
      - {require: type(in0) != bool, code: type-unsupported, why: It takes no bool input.}
  - ops: [Squeeze, Unsqueeze]
    rules:
      - {id: constant-axes, require: computable(in1), code: input-not-constant, why: The axes must resolve to a constant., source: table}
  - ops: [Squeeze]
    rules:
      - id: squeeze-shape
        when: not present(in1) and not present(attr.axes)
        require: static(in0)
        code: dynamic-shape
        why: Without axes, Squeeze needs a static shape.
  - ops: [EyeLike]
    rules:
      - {require: static(in0), code: dynamic-shape, why: EyeLike needs a static shape.}
  - ops: [DequantizeLinear, QuantizeLinear]
    rules:
      - {id: zero-point, require: zero(in2), why: "Only symmetric quantization works: zero points must be 0."}
      - {require: "type(inputs) not in {u8, i16, u16, u4}", code: type-unsupported, why: Quantized tensors must be signed 8-bit or narrower.}
  - ops: [If]
    rules:
      - id: branch-ranks
        require: same(rank(branch_outputs(attr.then_branch)), rank(branch_outputs(attr.else_branch)))
        code: branch-shapes-differ
        why: Both branches must give tensors of the same rank.
        source: table
  - ops: [LpNormalization, LpPool]
    rules:
      - {require: "attr.p in {1, 2}", code: attribute-unsupported, why: p must be 1 or 2.}
  - ops: [LSTM]
    rules:
      - {require: attr.input_forget == 0, code: attribute-unsupported, why: Coupled input and forget gates are refused.}
  - ops: [GRU, LSTM, RNN]
    rules:
      - {require: attr.layout == 0, else: doubtful, code: wrong-result, why: The batch-first layout is not honoured.}
      - when: attr.direction == "bidirectional" and present(attr.activations)
        require: same(attr.activations[:len(attr.activations) / 2], attr.activations[len(attr.activations) / 2:])
        code: attribute-unsupported
        why: Both directions must have the same activations.
  - ops: [Pad]
    rules:
      - {id: pad-mode, require: 'attr.mode in {"constant", "reflect", "edge", "wrap"}', code: attribute-unsupported, why: This padding mode is refused.}
  - ops: [Range]
    rules:
      - {require: "type(in0) in {i32, i64, f32, f64}", code: type-unsupported, why: "Range takes int32, int64 or float32."}
  - ops: [RandomNormal, RandomNormalLike, RandomUniform, RandomUniformLike]
    rules:
      - {require: not present(attr.seed), else: doubtful, code: wrong-result, why: The seed is ignored., source: table}
  - ops: [Resize]
    rules:
      - require: attr.coordinate_transformation_mode in {"half_pixel", "pytorch_half_pixel", "tf_half_pixel_for_nn", "asymmetric", "align_corners"}
        code: attribute-unsupported
        why: This coordinate transformation is refused.
      - when: attr.coordinate_transformation_mode == "tf_half_pixel_for_nn"
        require: attr.nearest_mode == "round_prefer_floor"
        code: attribute-unsupported
        why: tf_half_pixel_for_nn needs the rounding round_prefer_floor.
      - id: resize-options
        require: attr.antialias == 0 and attr.keep_aspect_ratio_policy == "stretch"
        code: attribute-unsupported
        why: Antialiasing and aspect ratio policies are refused.
      - {when: attr.mode == "linear", require: "same(shape(in0)[:-3], shape(out0)[:-3])", why: Linear resizing changes only the last three axes.}
      - {when: attr.mode == "cubic", require: "same(shape(in0)[:-2], shape(out0)[:-2])", why: Cubic resizing changes only the last two axes.}
  - ops: [Scan]
    rules:
      - {require: opset > 8 or not present(in0), why: The sequence_lens input is refused.}
  - ops: [ScatterND]
    rules:
      - {id: scatter-reduction, require: attr.reduction == "none", code: attribute-unsupported, why: ScatterND takes no reduction.}
  - ops: [Scatter, ScatterElements]
    rules:
      - {when: static(in0) and static(in1), require: shape(in1) <= shape(in0), code: size-unsupported, why: The indices may be no larger than the data on any axis.}
  - ops: [Slice]
    rules:
      - {when: not present(in3) and not present(attr.axes), require: len(value(in1)) == rank(in0) or size(in1) == rank(in0), why: "Without axes, it needs a start for every axis."}
  - ops: [TopK]
    rules:
      - {require: "value(in1) <= 3840 or shape(in0)[attr.axis] <= 3840", code: size-unsupported, why: K is at most 3840., source: api}
  - ops: [Where]
    rules:
      - {require: type(out0) != u8, code: type-unsupported, why: "uint8 exists only at the network's inputs and outputs, and must be cast at once."}
  - ops: [BatchedNMS_TRT, BatchedNMSDynamic_TRT, BatchTilePlugin_TRT, CoordConvAC, CropAndResize, CropAndResizeDynamic,
          CustomEmbLayerNormPluginDynamic, CustomFCPluginDynamic, CustomGeluPluginDynamic,
          CustomQKVToContextPluginDynamic, CustomSkipLayerNormPluginDynamic, DecodeBbox3DPlugin, DetectionLayer_TRT,
          DisentangledAttention_TRT, EfficientNMS_Explicit_TF_TRT, EfficientNMS_Implicit_TF_TRT, EfficientNMS_ONNX_TRT,
          EfficientNMS_TRT, FlattenConcat_TRT, GenerateDetection_TRT, GridAnchor_TRT, GridAnchorRect_TRT,
          GroupNormalizationPlugin, InstanceNormalization_TRT, ModulatedDeformConv2d, MultilevelCropAndResize_TRT,
          MultilevelProposeROI_TRT, MultiscaleDeformableAttnPlugin_TRT, NMS_TRT, NMSDynamic_TRT, Normalize_TRT,
          PillarScatterPlugin, PriorBox_TRT, Proposal, ProposalDynamic, ProposalLayer_TRT, PyramidROIAlign_TRT,
          Region_TRT, Reorg_TRT, ResizeNearest_TRT, ROIAlign_TRT, RPROI_TRT, SpecialSlice_TRT, VoxelGeneratorPlugin]
    nonstandard: true
    verdict: supported
    source: plugins
    rules:
      - {id: plugin-version, require: attr.plugin_version == "1", else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
      - {require: attr.plugin_namespace == "", else: doubtful, code: attribute-unsupported, why: TensorRT's own plugins are in the empty namespace unless the program chooses another., source: plugins}
  - {ops: [Clip_TRT, LReLU_TRT], nonstandard: true, verdict: doubtful, why: "The plugin has the oldest interface, which needs an implicit batch. ONNX models have an explicit one.", source: reports}
  - ops: [BatchedNMS_TRT, BatchTilePlugin_TRT, CoordConvAC, CropAndResize, DetectionLayer_TRT,
          EfficientNMS_Implicit_TF_TRT, FlattenConcat_TRT, GenerateDetection_TRT, GridAnchor_TRT, GridAnchorRect_TRT,
          MultilevelCropAndResize_TRT, MultilevelProposeROI_TRT, NMS_TRT, Normalize_TRT, PriorBox_TRT, Proposal,
          ProposalLayer_TRT, PyramidROIAlign_TRT, Region_TRT, Reorg_TRT, ResizeNearest_TRT, RPROI_TRT, SpecialSlice_TRT]
    rules:
      - {id: plugin-shapes, require: static(inputs), code: dynamic-shape, why: "This plugin takes no dynamic dimension, not even the batch.", source: reports}
  - ops: [InstanceNormalization_TRT]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [CustomEmbLayerNormPluginDynamic, CustomQKVToContextPluginDynamic]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2", "3"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [CustomSkipLayerNormPluginDynamic]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2", "3", "4"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [EfficientNMS_ONNX_TRT, EfficientNMS_TRT]
    rules:
      - {require: "type(inputs) in {f32, f16, f64}", code: type-unsupported, why: Boxes and scores must be floats., source: plugins}
      - require: rank(in0) in 3..4 and shape(in0)[-1] == 4 and present(in1) and rank(in1) in 3..4 and shape(in1)[3] == 1
        code: rank-unsupported
        why: Boxes must be [batch, boxes, 4] or [batch, boxes, classes, 4], and scores [batch, boxes, classes].
        source: plugins
  - ops: [EfficientNMS_TRT]
    rules:
      - {require: len(inputs) <= 3 and len(outputs) <= 4, why: "It takes boxes, scores and optionally anchors, and has four outputs.", source: plugins}
  - ops: [EfficientNMS_TRT]
    rules:
      - require: present(attr.score_threshold) and present(attr.iou_threshold) and present(attr.max_output_boxes) and present(attr.background_class) and present(attr.score_activation) and present(attr.box_coding)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [BatchedNMS_TRT, BatchedNMSDynamic_TRT]
    rules:
      - require: present(attr.shareLocation) and present(attr.backgroundLabelId) and present(attr.numClasses) and present(attr.topK) and present(attr.keepTopK) and present(attr.scoreThreshold) and present(attr.iouThreshold)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [CropAndResize, CropAndResizeDynamic]
    rules:
      - require: present(attr.crop_width) and present(attr.crop_height)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [CustomFCPluginDynamic]
    rules:
      - require: present(attr.out_dims) and present(attr.type_id) and present(attr.W)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [CustomGeluPluginDynamic]
    rules:
      - require: present(attr.type_id)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [CustomQKVToContextPluginDynamic]
    rules:
      - require: present(attr.hidden_size) and present(attr.num_heads)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [CustomSkipLayerNormPluginDynamic]
    rules:
      - require: present(attr.beta) and present(attr.gamma)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [DetectionLayer_TRT, GenerateDetection_TRT]
    rules:
      - require: present(attr.num_classes) and present(attr.keep_topk) and present(attr.score_threshold) and present(attr.iou_threshold)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [FlattenConcat_TRT]
    rules:
      - require: present(attr.axis) and present(attr.ignoreBatch)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [ModulatedDeformConv2d]
    rules:
      - require: present(attr.deformable_group) and present(attr.group) and present(attr.stride) and present(attr.padding) and present(attr.dilation)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [MultilevelCropAndResize_TRT]
    rules:
      - require: present(attr.pooled_size)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [MultilevelProposeROI_TRT]
    rules:
      - require: present(attr.prenms_topk) and present(attr.keep_topk) and present(attr.fg_threshold) and present(attr.iou_threshold)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [PillarScatterPlugin]
    rules:
      - require: present(attr.dense_shape)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [ProposalLayer_TRT]
    rules:
      - require: present(attr.prenms_topk) and present(attr.keep_topk) and present(attr.iou_threshold)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
  - ops: [ResizeNearest_TRT]
    rules:
      - require: present(attr.scale)
        code: attribute-unsupported
        why: An attribute that the plugin needs is missing.
        source: plugins
logs:
  name: TensorRT
  release:
    - 'TensorRT v(?<major>\d)(?<minor>\d)\d\d\]'
    - 'TensorRT v(?<major>\d\d)(?<minor>\d\d)\d\d\]'
    - 'TensorRT(?: [Vv]ersion:?)?[ -]v?(?<major>\d+)\.(?<minor>\d+)\.\d'
  recognise: ['\[TRT\]', 'TensorRT', 'trtexec', 'ModelImporter\.cpp', 'builtin_op_importers', 'onnx2trt', 'In node -?\d+ (?:\(\w+\): [A-Z_]+:|with name: )']
  messages:
    - {match: 'condition: isValidDims\(dims\)', stage: import, require: static(inputs), code: dynamic-shape, why: This release takes only inputs of fixed sizes.}
    - match: 'While parsing node number (?<index>\d+) \[(?<op>\w+)(?: -> "(?<tensor>[^"]*)")?\]'
      stage: import
      why: The parser stopped at this {op}.
    - match: 'In node (?<index>-?\d+) with name: (?<node>.*?) and operator: (?<op>\w+) \(\w+\): (?<reason>.*)'
      stage: import
      why: "The parser refused this {op}: {reason}"
    - {match: 'In node (?<index>\d+) \(import(?!Model|Input|Fallback)(?<op>\w+)\): (?<reason>.*)', stage: import, why: "The parser refused this {op}: {reason}"}
    - {match: 'operator: (?<op>\w+) \(check\w+\): UNSUPPORTED_NODE: false', stage: import, code: operator-unsupported, why: "The parser refuses every {op}, whatever its form."}
    - {match: 'Invalid Node - (?<node>\S+)', stage: import, why: The parser refused this node.}
    - match: 'No (?:importer|checker) registered for op: (?<op>\w+)'
      stage: import
      verdict: doubtful
      code: operator-unsupported
      why: TensorRT does not know {op}, and looks for a plugin of that name.
    - {match: 'Plugin not found, are the plugin name', stage: import, points_to: operator-unsupported, why: An operator has neither an importer nor a plugin.}
    - {match: 'Make sure (?:input|output) \S+ has Int64 binding', verdict: supported}
    - {match: 'UINT8 data \S+ is being converted to INT32', verdict: supported, why: "Harmless: the constant is widened."}
    - {match: 'generated with INT64 weights', verdict: supported, why: "Usually harmless: int64 constants are narrowed and clamped to int32."}
    - {match: '(?:as|must be) an initializer', stage: import, points_to: input-not-constant, why: An input that the parser needs as a constant is computed. Fold it.}
    - {match: 'does not support dynamic axes', stage: import, points_to: input-not-constant, why: The axes of a Slice must be constant.}
    - {match: 'Cannot infer squeeze dimensions from a dynamic shape', stage: import, ops: [Squeeze], require: present(in1) or present(attr.axes) or static(in0), code: dynamic-shape, why: "Without axes, Squeeze needs a static shape."}
    - {match: 'does not support dilations other than 1', stage: import, points_to: attribute-unsupported, why: Pooling cannot be dilated.}
    - {match: 'only supports symmetric quantization', stage: import, ops: [DequantizeLinear, QuantizeLinear], require: zero(in2), why: &symmetric "Only symmetric quantization works: zero points must be 0."}
    - {match: 'shiftIsAllZeros', stage: import, ops: [DequantizeLinear, QuantizeLinear], require: zero(in2), why: *symmetric}
    - {match: 'K exceeds the maximum value allowed \((?<limit>\d+)\)', stage: import, ops: [TopK], require: "value(in1) <= {limit}", code: size-unsupported, why: "K is at most {limit}.", source: reports}
    - {match: 'applied to shape tensor must have 0 or 1 reshape dimensions', stage: import, code: input-not-constant, why: "A shape or the like is computed through a tensor of two or more dimensions, which this release cannot do. Fold it into a constant.", source: reports}
    - {match: 'Assertion failed: .*\.is_weights\(\)', stage: import, code: input-not-constant, why: An input that the parser needs as a constant is computed. Fold it., source: reports}
    - {match: '(?:tensors(?:\(\))?)\.count\(input_?[Nn]ame\)', stage: import, why: "The parser did not find an input of a node. Releases up to 7.0 fail so on an optional input that is left out, and up to 6 on weights that are not listed as graph inputs.", source: reports}
    - {match: 'Could not find any implementation for node', stage: compile, code: form-unsupported, why: "The builder found no kernel for this node, or for the group that it was fused into. Too little workspace memory also causes this.", source: reports}
    - {match: 'Network must have at least one output', stage: compile, wrapper: true, why: "The network is empty, because parsing failed or the program did not check that it had finished.", source: reports}
    - {match: 'Found (?:unsupported|invalid) input type of (?<type>\w+)', stage: import, points_to: type-unsupported, why: "An operator does not take {type}."}
    - {match: 'Unsupported ONNX data type: (?<type>\w+)', stage: import, points_to: type-unsupported, why: "This release has no {type} tensors.", source: reports}
    - {match: 'Antialiasing is not supported', stage: import, points_to: attribute-unsupported, why: Resize cannot antialias.}
    - {match: 'ScatterND with reduction is not supported', stage: import, points_to: attribute-unsupported, why: ScatterND takes no reduction.}
    - {match: 'support mo[dr]e than \d+ outputs for (?<op>\w+)', stage: import, why: "Only the leading outputs of {op} are available."}
    - match: '(?:(?<node>[^\s:]+?)(?:_OutputLayer\w*)?: )?IIfConditionalOutputLayer inputs must have the same shape'
      stage: import
      points_to: branch-shapes-differ
      why: The branches of an If give tensors of different shapes. If its condition is constant, inline the branch.
      source: reports
    - {match: 'Node input was not registered', stage: import, points_to: "*", why: A node reads a tensor that nothing produces.}
    - {match: 'Failed to open file: (?<file>\S+)', stage: load, points_to: data-file-missing, why: "The data file {file} was not found beside the model."}
    - {match: 'Relative paths to parent', stage: load, points_to: data-file-missing, why: External data must lie inside the model's folder.}
    - {match: 'Failed to parse ONNX model from file', stage: load, wrapper: true, why: "The file is missing, cut short or not an ONNX model."}
    - match: '^(?!.*(?:1 ?<<|create_?[nN]etwork\w*\())(?:.*)EXPLICIT_BATCH'
      stage: import
      code: caller-error
      why: The model is not at fault. The program must create its network with the EXPLICIT_BATCH flag (trtexec --explicitBatch on old releases), and the batch is then the first dimension of the inputs.
      source: reports
    - match: 'no optimization profile has been defined'
      stage: compile
      code: dynamic-shape
      why: The model has dynamic inputs. Give the builder an optimization profile, or pin the dimensions.
      source: reports
    - match: 'Network validation failed'
      stage: compile
      wrapper: true
      code: network-invalid
      why: The builder refused what the parser handed over; the cause is in the lines above. Common ones are an earlier parser error, dynamic inputs without an optimization profile, and computed shapes, which Simplify removes.
      source: reports
