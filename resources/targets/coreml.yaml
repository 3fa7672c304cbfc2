format: 1
id: coreml
name: Apple Core ML
version: CoreML execution provider of ONNX Runtime 1.24.1, MLProgram format
inherits: onnxruntime-base
confidence: medium
about: ONNX Runtime's own checks, for ModelFormat=MLProgram; the default NeuralNetwork format takes fewer operators. A refused node runs on the CPU provider. Core ML decides by itself what reaches the Neural Engine. coremltools is another toolchain.
sources:
  builders: ONNX Runtime 1.24.1, operator builders of the CoreML execution provider
import: {folds: shapes}
unlisted: {verdict: fallback, why: "The provider has no builder for it, so it runs on the CPU."}
custom: {verdict: unknown, why: "The provider has no builder for it. It runs on the CPU if ONNX Runtime has a kernel, which the target onnxruntime tells."}
nodes:
  - {when: not fallback, require: depth == 0, else: fallback, why: Nodes in subgraphs stay on the CPU unless EnableOnSubgraphs is set.}
  - {when: not fallback, require: rank(inputs) <= 5, else: fallback, code: rank-unsupported, why: Tensors have at most 5 dimensions.}
  - {when: 'not fallback and op != "Resize" and static(inputs)', require: size(inputs) > 0, else: fallback, code: size-unsupported, why: Core ML takes no empty tensors.}
  - {when: 'not fallback and op not in {"Cast", "Shape"}', require: "type(in0) in {f32, f16, i64}", else: fallback, code: type-unsupported, why: "It takes float32, float16 or int64."}
operators:
  - ops: [Add, ArgMax, AveragePool, BatchNormalization, Cast, Clip, Concat, Conv, ConvTranspose, DepthToSpace, Div,
          Elu, Erf, Exp, Gather, Gelu, Gemm, GlobalAveragePool, GlobalMaxPool, GridSample, GroupNormalization,
          InstanceNormalization, LayerNormalization, LeakyRelu, MatMul, Max, MaxPool, Mul, PRelu, Pow, Reciprocal,
          ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, Relu, Reshape, Resize, Round, Shape, Sigmoid,
          Slice, Softmax, Softplus, Split, Sqrt, Squeeze, Sub, Tanh, Transpose, Unsqueeze]
    verdict: supported
  - {ops: [Dropout, Identity], verdict: folded}
  - ops: [BatchNormalization, Clip, ConvTranspose, Gemm, GroupNormalization, InstanceNormalization, LayerNormalization, PRelu, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, Reshape, Resize, Slice, Split, Squeeze, Unsqueeze]
    rules:
      - {require: "const(inputs[1:])", else: fallback, code: input-not-constant, why: Every input after the first must be constant.}
  - ops: [Reshape, Slice]
    rules:
      - {require: static(in0), else: fallback, code: dynamic-shape, why: It needs a static shape.}
  - ops: [Gather, Reshape, Unsqueeze]
    rules:
      - {require: rank(out0) <= 5, else: fallback, code: rank-unsupported, why: Tensors have at most 5 dimensions.}
  - ops: [ArgMax]
    rules:
      - {require: attr.select_last_index == 0, else: fallback, code: attribute-unsupported, why: select_last_index is refused.}
  - ops: [AveragePool, BatchNormalization, GlobalAveragePool, GlobalMaxPool, GridSample, MaxPool]
    rules:
      - {require: rank(in0) == 4, else: fallback, code: rank-unsupported, why: Only the 2-D form is taken.}
  # ONNX Runtime had this before ONNX, and takes it at any opset.
  - ops: [LayerNormalization]
    nonstandard: true
    rules:
      - {require: present(in1), why: It needs a scale., source: runtime}
  - ops: [AveragePool, BatchNormalization, GroupNormalization, LayerNormalization, MaxPool]
    rules:
      - {require: attr.dilations == 1 and len(outputs) == 1, else: fallback, code: attribute-unsupported, why: Dilations and further outputs are refused.}
  - ops: [Cast]
    rules:
      - {require: 'producer(in0) != "" and [type(in0), attr.to] in {f32, f16, i32, i64}', else: fallback, code: type-unsupported, why: "It casts only a node's result, among float32, float16, int32 and int64."}
  - ops: [Concat]
    rules:
      - {require: len(inputs) >= 2, else: fallback, why: It takes two inputs or more.}
  - ops: [Conv]
    rules:
      - {require: rank(in1) in 3..4 and const(in2), else: fallback, why: "It takes one or two spatial axes, and a constant bias."}
      - {when: static(in0), require: shape(in0) <= 16384 and shape(in1) <= 16384, else: fallback, code: size-unsupported, why: No dimension may exceed 16384.}
  - ops: [ConvTranspose]
    rules:
      - require: attr.auto_pad in {"NOTSET", "VALID"} and attr.pads == attr.pads[0] and attr.output_padding == 0 and not present(attr.output_shape)
        else: fallback
        code: attribute-unsupported
        why: Pads must be explicit and all equal, without output_padding or output_shape.
  - ops: [DepthToSpace]
    rules:
      - {require: attr.mode != "CRD" or static(in0), else: fallback, code: dynamic-shape, why: The mode CRD needs a static shape.}
  - ops: [Gather]
    rules:
      - {require: rank(in1) >= 1, else: fallback, code: rank-unsupported, why: A scalar index is refused.}
  - ops: [Gemm]
    rules:
      - {require: attr.transA == 0 and attr.alpha == 1 and attr.beta == 1, else: fallback, code: attribute-unsupported, why: "transA is refused, and alpha and beta must be 1."}
      - {when: rank(in2) == 2, require: "shape(in2)[0] == 1 and shape(in2)[1] == shape(out0)[1]", else: fallback, why: "The bias is one number, or one for each column."}
  - ops: [GridSample]
    rules:
      - {require: 'attr.mode in {"linear", "bilinear"} and (attr.padding_mode != "reflection" or attr.align_corners == 1)', else: fallback, code: attribute-unsupported, why: "Only linear sampling is taken, and reflection only with aligned corners."}
  - ops: [MatMul]
    rules:
      - {require: count(rank(inputs) == 1) != 1, else: fallback, code: rank-unsupported, why: A vector cannot be multiplied with a matrix.}
  - ops: [Pow]
    rules:
      - {require: type(in0) == type(in1), else: fallback, code: type-unsupported, why: Base and exponent must have one type.}
  - ops: [PRelu]
    rules:
      - {require: "rank(in0) in 3..4 and (size(in1) == 1 or same(shape(in1), [shape(in0)[-3], 1, 1]))", else: fallback, why: "The slope is one number, or one for each channel."}
  - ops: [Resize]
    rules:
      - {require: opset >= 11, else: fallback, code: opset-unsupported, why: Resize is taken from opset 11 on.}
      - require: rank(in0) in 3..5 and same(shape(in0)[:-2], shape(out0)[:-2]) and attr.mode != "cubic" and attr.antialias == 0 and attr.exclude_outside == 0 and attr.keep_aspect_ratio_policy == "stretch"
        else: fallback
        code: attribute-unsupported
        why: Only the last two axes are resized, by nearest or linear, without antialiasing.
      - when: attr.mode == "nearest"
        require: attr.nearest_mode == "floor" and attr.coordinate_transformation_mode == "asymmetric"
        else: fallback
        code: attribute-unsupported
        why: Nearest needs asymmetric coordinates, rounding down.
      - when: attr.mode == "linear"
        require: >-
          attr.coordinate_transformation_mode in {"half_pixel", "align_corners"}
          or (attr.coordinate_transformation_mode == "pytorch_half_pixel" and shape(out0)[-2:] > 1)
          or (attr.coordinate_transformation_mode == "asymmetric" and present(in3))
        else: fallback
        code: attribute-unsupported
        why: Linear takes half-pixel coordinates or aligned corners, and asymmetric ones only with sizes in place of scales.
      - when: size(in2) > 0
        require: static(shape(in0)[-2:])
        else: fallback
        code: dynamic-shape
        why: With scales, the height and width must be static.
      - when: size(in2) > 0
        require: >-
          (value(in2)[-2:] >= 1 and value(in2)[-2:] == floor(value(in2)[-2:]))
          or (value(in2)[-2:] <= 1 and shape(in0)[-2:] % shape(out0)[-2:] == 0 and shape(in0)[-2:] * value(in2)[-2:] == shape(out0)[-2:])
        else: fallback
        why: The scales must both enlarge by a whole number, or both shrink by one that divides the size.
  - ops: [Slice]
    rules:
      - {require: opset >= 10, else: fallback, code: opset-unsupported, why: Slice is taken from opset 10 on.}
  - ops: [Softmax]
    rules:
      - {require: opset >= 13 or static(in0), else: fallback, code: dynamic-shape, why: Below opset 13 it needs a static shape.}
  - ops: [Split]
    rules:
      - {require: opset >= 13, else: fallback, code: opset-unsupported, why: Split is taken from opset 13 on.}
logs:
  recognise: ['CoreML(?!ExecutionProvider[''"])']
  messages:
    - {match: 'Operator type: \[(?<op>\w+)\] index: \[\d+\] name: \[(?<node>.*)\] supported: \[0\]', verdict: fallback, code: operator-fallback, why: "This {op} runs on the CPU; the lines before it say why."}
    - {match: 'Operator type: \[(?<op>\w+)\] index: \[\d+\] name: \[(?<node>.*)\] supported: \[1\]', verdict: supported}
    - {match: 'Input \[.*\] of Node \[(?<node>.*)\] type \[\w+\] has no shape', verdict: fallback, code: dynamic-shape, why: "An input's rank is unknown to ONNX Runtime, so the node runs on the CPU."}
    - {match: 'NodeArg name: ''(?<tensor>[^'']+)''\) is not a constant initializer', verdict: fallback, code: input-not-constant, why: "{tensor} must be constant."}
    - {match: 'rank greater than 5\. Input: (?<tensor>[^,]+)', verdict: fallback, code: rank-unsupported, why: Tensors have at most 5 dimensions.}
    - {match: 'has a dynamic shape\. Input: (?<tensor>[^,]+)', verdict: fallback, code: dynamic-shape, why: "{tensor} has a dynamic dimension, and RequireStaticInputShapes is set."}
    - {match: 'dimension values of 0\. Input:\s*(?<tensor>[^,]+)', verdict: fallback, code: size-unsupported, why: Core ML takes no empty tensors.}
    - {match: 'exceeds CoreML convolution memory limit', verdict: unknown, why: A convolution with a dimension above 16384 runs on the CPU.}
    - {match: 'number of partitions supported by CoreML: (?<count>\d+)', verdict: unknown, why: "The model was cut into {count} parts for Core ML."}
    - {match: 'Error compiling model: (?<reason>.*)', stage: compile, why: "Core ML refused a part whose nodes had all passed: {reason}"}
    - {match: 'Failed to create MLModel', stage: compile, why: Core ML could not load a part whose nodes had all passed.}
