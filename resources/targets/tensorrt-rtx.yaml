format: 1
id: tensorrt-rtx
name: TensorRT-RTX
version: "1.7"
inherits: tensorrt
handover: tensorrt_rtx
confidence: high
about: The ONNX parser and an ahead-of-time build for Ada GPUs, measured without a device, so no results were compared. It shares TensorRT's parser, but comes with almost none of its plugins.
sources:
  measured: TensorRT-RTX 1.7.1, parsing and building ONNX's backend tests and small models for compute capability 8.9
source: measured
drop: [newest-opset]
custom: {verdict: unsupported, why: "The parser has no importer for this operator, and no plugin of that name comes with it."}
inputs:
  - {require: "is_tensor(tensor) and type(tensor) not in {u4, i2, u2, f8e4m3fnuz, f8e5m2, f8e5m2fnuz}", code: type-unsupported, why: TensorRT has no such tensor type.}
initializers:
  - {when: used(tensor), require: "type(tensor) not in {i16, u16, u32, u64, string, c64, c128}", code: type-unsupported, why: TensorRT has no such tensor type.}
nodes:
  - id: uint8-inside
    when: op not in {"Cast", "CastLike", "Equal", "Identity", "Shape", "QuantizeLinear", "DequantizeLinear"} and not stored(in0)
    require: type(in0) != u8
    code: type-unsupported
    why: uint8 exists only at the network's inputs and outputs, and must be cast at once.
  - when: op not in {"DequantizeLinear", "QuantizeLinear"}
    require: not any(stored(inputs) * (type(inputs) == i8))
    code: type-unsupported
    why: An int8 constant may only be read by DequantizeLinear.
operators:
  - ops: [BatchedNMS_TRT, BatchedNMSDynamic_TRT, BatchTilePlugin_TRT, Clip_TRT, CoordConvAC, CropAndResize,
          CropAndResizeDynamic, CustomEmbLayerNormPluginDynamic, CustomFCPluginDynamic, CustomGeluPluginDynamic,
          CustomQKVToContextPluginDynamic, CustomSkipLayerNormPluginDynamic, DecodeBbox3DPlugin, DetectionLayer_TRT,
          DisentangledAttention_TRT, EfficientNMS_Explicit_TF_TRT, EfficientNMS_Implicit_TF_TRT, EfficientNMS_ONNX_TRT,
          EfficientNMS_TRT, FlattenConcat_TRT, GenerateDetection_TRT, GridAnchor_TRT, GridAnchorRect_TRT,
          GroupNormalizationPlugin, InstanceNormalization_TRT, LReLU_TRT, ModulatedDeformConv2d,
          MultilevelCropAndResize_TRT, MultilevelProposeROI_TRT, MultiscaleDeformableAttnPlugin_TRT, NMS_TRT,
          NMSDynamic_TRT, Normalize_TRT, PillarScatterPlugin, PriorBox_TRT, Proposal, ProposalDynamic,
          ProposalLayer_TRT, PyramidROIAlign_TRT, Region_TRT, Reorg_TRT, ResizeNearest_TRT, RPROI_TRT,
          SpecialSlice_TRT, TopkLastDim, VoxelGeneratorPlugin]
    nonstandard: true
    verdict: unsupported
    why: TensorRT-RTX does not come with this plugin.
  - {ops: [DeformConv, NonZero], verdict: unsupported, why: The parser needs a plugin for it that TensorRT-RTX does not come with.}
  - {ops: [NonMaxSuppression], verdict: unsupported, why: "It parses, but the builder has no kernel for it."}
  - {ops: [RoiAlign, ROIAlign_TRT], nonstandard: true, verdict: unsupported, why: "Its plugin asks for the GPU while parsing, so a build on a machine without one fails."}
  - {ops: [Elu], verdict: doubtful, why: The builder fails on a second Elu in a model that has a loop or a recurrent layer.}
  - {ops: [SimplifiedLayerNormalization, SkipSimplifiedLayerNormalization], nonstandard: true, verdict: supported}
  - ops: [GroupQueryAttention, MatMulNBits, MultiHeadAttention, QMoE, TRT_FP8DequantizeLinear, TRT_FP8QuantizeLinear]
    nonstandard: true
    verdict: unknown
    why: "The parser has an importer for it, whose limits were not measured."
  - ops: [Einsum, Gemm, MatMul, PRelu, ReduceL2, ReduceLogSum, ReduceLogSumExp]
    rules:
      - {id: float-only, require: "type(in0) not in {i32, i64}", code: type-unsupported, why: It takes no integers.}
  - ops: [Resize, Upsample]
    rules:
      - {require: "type(in0) not in {i32, i64}", code: type-unsupported, why: It takes no integers.}
  - ops: [Clip, Einsum, Mod]
    rules:
      - {require: type(in0) != i8, code: type-unsupported, why: It takes no int8.}
  - ops: [Relu]
    rules:
      - {id: activation-type, require: type(in0) != i32, code: type-unsupported, why: Activations take no int32.}
  - ops: [ArgMax, ArgMin, Hardmax, LogSoftmax, Softmax]
    rules:
      - {require: rank(in0) >= 2, code: rank-unsupported, why: It needs rank 2 or more.}
  - ops: [Attention]
    verdict: supported
    rules:
      - {require: len(outputs) == 1 and not present(in4) and not present(in6), why: "A key/value cache, padding lengths and further outputs are refused."}
      - {require: attr.softcap == 0 and not present(attr.softmax_precision), code: attribute-unsupported, why: softcap and softmax_precision are refused.}
      - {require: "type(in0) in {f16, bf16}", code: type-unsupported, why: "The builder needs a fused kernel for it, and has hardly any for float32."}
      - {when: rank(in0) == 4, require: "shape(in0)[3] in 9..256", code: size-unsupported, why: The fused kernel takes heads of 9 to 256 elements.}
      - {when: rank(in0) == 3, require: "shape(in0)[2] / attr.q_num_heads in 9..256", code: size-unsupported, why: The fused kernel takes heads of 9 to 256 elements.}
      - {require: "same(shape(in1), shape(in2))", why: Keys and values must have the same shape.}
      - {require: attr.is_causal == 0 or not present(in3), why: "It takes a mask or is causal, not both."}
  - ops: [Attention, RotaryEmbedding]
    rules:
      - {require: domain == "", else: doubtful, why: "The parser reads it as the standard operator of that name, whose inputs differ."}
  - ops: [AveragePool, LpPool, MaxPool]
    rules:
      - {when: rank(in0) <= 4, require: product(attr.kernel_shape) < 100000, code: size-unsupported, why: The window must have fewer than 100000 elements.}
  - ops: [AveragePool]
    rules:
      - when: attr.count_include_pad == 0 and present(attr.pads)
        require: attr.pads[:rank(in0) - 2] < attr.kernel_shape and attr.pads[rank(in0) - 2:] < attr.kernel_shape
        code: attribute-unsupported
        why: Padding that is not counted must be smaller than the window.
  - ops: [Cast, Identity]
    rules:
      - {require: type(out0) != u8 or is_output(out0) or stored(in0), code: type-unsupported, why: "uint8 exists only at the network's inputs and outputs, and must be cast at once."}
  - ops: [Cast, CastLike]
    rules:
      - {require: "[type(in0), type(out0)] not in {f8e4m3fn, f4e2m1, i4}", code: type-unsupported, why: Only QuantizeLinear and DequantizeLinear convert to and from this type.}
  - ops: [ConstantOfShape]
    rules:
      - {require: "type(out0) not in {i8, u8}", code: type-unsupported, why: It makes no 8-bit integers.}
  - ops: [Conv]
    rules:
      - {require: rank(in0) in 3..5, code: rank-unsupported, why: It works on one to three spatial axes.}
      - {require: static(in1), code: dynamic-shape, why: The weights need a static shape.}
  - ops: [ConvTranspose]
    rules:
      - {when: any(attr.strides > 1), require: attr.dilations == 1, code: attribute-unsupported, why: It cannot be both strided and dilated.}
  - ops: [DequantizeLinear, QuantizeLinear]
    verdict: supported
    rules:
      - {require: zero(in2), why: "Only symmetric quantization works: zero points must be 0."}
      - {require: "[type(in0), type(out0)] not in {i16, u16, u4}", code: type-unsupported, why: Quantized tensors must be signed 8-bit or narrower.}
      - {require: "[type(in0), type(out0)] != f4e2m1", else: doubtful, code: type-unsupported, why: 4-bit floats need a newer GPU than Ada.}
      - {when: "any([type(in0), type(out0)] in {i4, f4e2m1})", require: size(in0) % 2 == 0, code: size-unsupported, why: A 4-bit tensor needs an even number of elements.}
  - ops: [DequantizeLinear]
    rules:
      - {require: type(in0) != i32 and (type(in0) != u8 or producer(in0) == "QuantizeLinear"), code: type-unsupported, why: Quantized tensors must be signed 8-bit or narrower.}
  - ops: [QuantizeLinear]
    rules:
      - {require: type(out0) != u8, else: doubtful, code: wrong-result, why: "It quantizes to int8 in place of uint8, so the upper half of the range is lost."}
  - ops: [GridSample]
    verdict: supported
    rules:
      - {require: rank(in0) in 4..5, code: rank-unsupported, why: It works on two or three spatial axes.}
  - ops: [GRU, LSTM, RNN]
    rules:
      - {require: present(attr.hidden_size), code: attribute-unsupported, why: hidden_size must be written out.}
  - ops: [Hardmax]
    rules:
      - {require: "static([shape(in0)[attr.axis]])", code: dynamic-shape, why: The size of the axis must be static.}
  - ops: [If]
    rules:
      - id: branch-ranks
        when: not computable(in0)
        require: same(rank(branch_outputs(attr.then_branch)), rank(branch_outputs(attr.else_branch)))
        code: branch-shapes-differ
        why: Both branches must give tensors of the same rank.
  - ops: [LayerNormalization]
    rules:
      - {require: len(outputs) == 1, why: Only the first output is available.}
  - ops: [Loop]
    rules:
      - {require: present(in0) or len(outputs) + present(in1) <= len(inputs), why: A Loop with scan outputs needs a trip count.}
      - {require: len(appended) == 0, code: form-unsupported, why: A carried tensor must keep its shape from turn to turn.}
  - ops: [Expand, Reshape, Resize, Tile]
    rules:
      - {when: depth > 0 and not static(out0), require: "not any(per_turn(inputs[1:]))", code: form-unsupported, why: &turns "Inside a Loop, a shape must not change from turn to turn."}
  - ops: [ConstantOfShape]
    rules:
      - {when: depth > 0 and not static(out0), require: not per_turn(in0), code: form-unsupported, why: *turns}
  - ops: [LRN]
    rules:
      - {require: rank(in0) >= 4, code: rank-unsupported, why: It needs rank 4 or more.}
      - {require: attr.size <= 15 and attr.size % 2 == 1 and attr.beta >= 0.01, code: attribute-unsupported, why: "The size must be odd and at most 15, and beta at least 0.01."}
  - ops: [MatMul]
    rules:
      - {when: rank(in0) == 1, require: "product(shape(in1)[:-2]) == 1", code: rank-unsupported, why: A vector cannot be multiplied with a batch of matrices.}
  - ops: [Range]
    rules:
      - {when: "type(in0) in {f32, f64}", require: not any(is_input(inputs)), code: input-not-constant, why: A float input of the model cannot decide a shape.}
  - ops: [Resize, Upsample]
    rules:
      - {require: "not any(is_input(inputs[1:]) * (type(inputs[1:]) == f32) * (1 - stored(inputs[1:])))", code: input-not-constant, why: A float input of the model cannot decide a shape.}
  - ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
          ReduceSumSquare]
    rules:
      - {id: computed-axes, when: computable(in1), require: 'const(in1) or producer(in1) in {"Cast", "Identity"}', code: input-not-constant, why: "The axes must be an initializer, and these are computed."}
  - ops: [ScatterElements]
    rules:
      - {id: scatter-reduction, require: attr.reduction == "none", code: attribute-unsupported, why: This reduction is refused.}
  - ops: [Squeeze]
    rules:
      - {id: squeeze-shape, when: not present(in1) and not present(attr.axes), require: static(in0), else: doubtful, code: dynamic-shape, why: "Without axes, Squeeze needs a static shape."}
  - ops: [STFT]
    rules:
      - {require: "shape(in0)[2] == 1", why: The signal must be real.}
  - ops: [TensorScatter]
    rules:
      - {require: attr.mode == "linear", code: attribute-unsupported, why: Only the linear mode is taken.}
logs:
  name: TensorRT-RTX
  recognise: ['TensorRT-RTX', 'tensorrt_rtx', 'NvTensorRTRTX', 'NonZero plugin creator version 1 was not found']
  messages:
    - {match: 'NonZero plugin creator version 1 was not found', stage: import, points_to: operator-unsupported, why: The parser needs a plugin for NonZero that TensorRT-RTX does not come with.}
    - {match: 'ROIAlign plugin was not found', near: CUDA driver, stage: import, points_to: operator-unsupported, why: "The RoiAlign plugin asks for the GPU while parsing, and found no working CUDA driver."}
    - {match: '(?<node>\S+?)(?:_\d+)? has no runners that implement it', stage: compile, code: operator-unsupported, why: "It parses, but the builder has no kernel for it."}
    - {match: 'Attention operation was not supported by a dedicated kernel', stage: compile, points_to: type-unsupported, why: "The builder needs a fused kernel for Attention, and has none for this type or head size. Decompose it."}
    - {match: 'Strided & Dilated Deconv are currently not supported', stage: compile, points_to: attribute-unsupported, why: A ConvTranspose cannot be both strided and dilated.}
    - {match: '= elu\(.*\), name=(?<node>\S+)_elu', near: 'There are 2 inputs', stage: compile, code: operator-unsupported, why: The builder fails on a second Elu in a model that has a loop or a recurrent layer.}
    - {match: 'Data-dependent shapes are only allowed in the top-level scope', stage: compile, points_to: operator-unsupported, why: A size that depends on data cannot arise inside an If or a Loop.}
    - {match: 'Quantized constant \((?<tensor>[^)]+)\) is only allowed before DQ', stage: compile, code: type-unsupported, why: An int8 constant may only be read by DequantizeLinear.}
    - {match: 'Network input (?<tensor>\S+) is a shape tensor and must have type Int32 or Int64', stage: import, code: input-not-constant, why: A float input of the model cannot decide a shape.}
    - {match: 'Defaulting to INT8 instead', stage: import, verdict: doubtful, points_to: wrong-result, why: "It quantizes to int8 in place of uint8, so the upper half of the range is lost."}
    - {match: 'because the model contains HW-specific datatypes: (?<type>\w+)', stage: compile, points_to: type-unsupported, why: "The GPUs that the engine is built for have no {type}."}
    - {match: 'catchCudaError.*CUDA driver version is insufficient', verdict: unknown, why: "Harmless in a build without a GPU: the cause is in the other lines."}
