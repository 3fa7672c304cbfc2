format: 1
id: hailo8
name: Hailo-8
version: Dataflow Compiler 3.x
inherits: onnx
quantizes: true
handover: hailo
chip: hailo8
confidence: low
about: Hailo's layer tables are not public, so this rests on users' logs and tests and on the model zoo. The parser matches groups of nodes, so a node that passes alone can fail in a model, and a parsed model may still not fit the chip. No size limits are known.
sources:
  logs: Parser logs in public repositories and on Hailo's forum
  tests: One user's compile tests on Dataflow Compiler 3.32
  newer: One team's measurements on Dataflow Compiler 5.x, a hint only for Hailo-8
  zoo: Hailo Model Zoo 2.18 and Hailo's forum advice on end nodes
import: {folds: shapes, folds_refused: true}
unlisted: {verdict: unknown, why: No public source says whether the parser takes this operator.}
custom: {verdict: unsupported, why: The parser knows only standard operators.}
model:
  - {require: opset in 11..17, else: doubtful, code: opset-unsupported, why: Only opsets 11 to 17 are reported to work.}
  - {require: ir <= 9, else: doubtful, code: ir-unsupported, why: One release's checker refused IR versions above 9.}
inputs:
  - require: static(tensor)
    code: dynamic-shape
    why: Shapes must be static. Pin the dimensions, or give the parser net_input_shapes.
nodes:
  - {require: not any(rank(outputs) >= 5), else: doubtful, code: rank-unsupported, why: "Tensors are mapped to four dimensions, and rank 5 has failed in several models."}
operators:
  - ops: [Add, AveragePool, BatchNormalization, Clip, Concat, Conv, ConvTranspose, Div, Dropout, Elu, Gelu, Gemm,
          GlobalAveragePool, HardSigmoid, HardSwish, InstanceNormalization, LayerNormalization, LeakyRelu, MatMul,
          MaxPool, Mul, Pad, PRelu, Relu, Resize, Sigmoid, Sqrt, Sub, Tanh]
    verdict: supported
    source: tests
  - ops: [Expand, GatherElements, Mod, Selu, TopK]
    verdict: unsupported
    why: The parser reports this operator as unsupported unless it is folded away.
  - {ops: [GridSample, ScatterND, Where], verdict: unsupported, why: The parser refuses this operator unless it is folded away., source: newer}
  - {ops: [If, Loop, Scan], verdict: unsupported, why: There is no control flow on the device.}
  - {ops: [NonMaxSuppression, NonZero], verdict: unsupported, code: post-processing, why: This belongs in post-processing on the host., source: zoo}
  - {ops: [Cast], verdict: doubtful, code: wrong-result, why: "A Cast is parsed, but ignored: it does not truncate.", source: newer}
  - {ops: [Erf], verdict: doubtful, why: "Erf is known to pass only as part of a GELU that is spelt as PyTorch spells it.", source: newer}
  - {ops: [Pow, ReduceMean], verdict: doubtful, why: It is known to pass only as part of a layer normalization., source: tests}
  - {ops: [Flatten, Reshape, Squeeze, Transpose], verdict: doubtful, why: "The parser takes only changes of layout that it recognises, such as before a dense layer."}
  - {ops: [Slice, Softmax, LSTM, OneHot], verdict: doubtful, why: "It passes in some contexts and is refused in others, and the limits are not known."}
  - ops: [Gather]
    verdict: doubtful
    why: Gather is taken only where it amounts to a slice.
    rules:
      - {require: const(in1), code: input-not-constant, why: Indices that are computed at run time fail.}
      - {require: "const(in0) or axis(attr.axis, in0) != 0", why: Gather cannot work along the batch.}
  - ops: [ReduceMax]
    verdict: doubtful
    why: It is taken only over the channels, with keepdims.
  - ops: [Tile]
    verdict: doubtful
    why: Tile becomes a concatenation, and is known to pass on newer compilers only.
    source: newer
    rules:
      - {require: "value(in1)[0] == 1", why: Tile cannot repeat the batch., source: newer}
  - ops: [Concat]
    rules:
      - {when: rank(out0) > 1, require: "axis(attr.axis, out0) != 0", why: Concat cannot work along the batch.}
  - ops: [AveragePool, Conv, ConvTranspose, InstanceNormalization, MaxPool]
    rules:
      - {require: rank(in0) == 4, else: unknown, code: rank-unsupported, why: Only the 2-D form is known to work., source: tests}
  - ops: [Conv]
    rules:
      - {require: present(attr.kernel_shape), else: doubtful, code: attribute-unsupported, why: &kernel "The parser reads the kernel's size from kernel_shape, and crashes where that is left out."}
  - ops: [Resize]
    rules:
      - {require: attr.mode != "cubic", else: unknown, code: attribute-unsupported, why: Only nearest and linear are known to work., source: tests}
patterns:
  - id: layer-norm
    match:
      - mean = ReduceMean(x)
      - centred = Sub(x, mean)
      - squared = Pow(centred)
      - variance = ReduceMean(squared)
      - shifted = Add(variance, _)
      - deviation = Sqrt(shifted)
      - result = Div(centred, deviation)
    verdict: supported
    source: tests
  - id: gelu
    match:
      - scaled = Div(x, _)
      - erf = Erf(scaled)
      - shifted = Add(erf, _)
      - gated = Mul(x, shifted)
      - result = Mul(gated, _) if any(const(inputs))
    verdict: supported
    source: tests
  - id: pooled-into-dense
    match:
      - pool = GlobalAveragePool(_)
      - flat = Flatten|Reshape|Squeeze(pool) if rank(out0) == 2
      - dense = Gemm|MatMul(flat)
    marks: [flat]
    verdict: supported
    source: tests
  - id: distribution-box-decoding
    match:
      - bins = Reshape(_) if rank(in0) == 3 and rank(out0) == 4 and (shape(out0)[1] == 4 or shape(out0)[2] == 4)
      - before = Transpose?(bins)
      - weights = Softmax(before)
      - after = Transpose?(weights)
      - distance = Conv(after) if const(in1) and shape(in1)[0] == 1
    downstream: true
    verdict: unsupported
    code: post-processing
    why: This is a detector's box decoding, on which the parser fails (UnsupportedShuffleLayerError). End the device part at the head's last convolutions, and decode on the host.
    source: zoo
  - id: anchor-box-decoding
    match:
      - head = Conv(_)
      - anchors = Reshape(head) if rank(out0) == 5
      - cells = Transpose(anchors) if same(attr.perm, [0, 1, 3, 4, 2])
      - scores = Sigmoid|Split|Slice(cells)
    marks: [anchors, cells, scores]
    downstream: true
    verdict: unsupported
    code: post-processing
    why: This is a detector's box decoding, on which the parser fails. End the device part at the head's last convolutions, and decode on the host.
    source: zoo
logs:
  name: Hailo Dataflow Compiler
  release: ['Hailo DFC Version: (?<release>\d+\.\d+\.\d+)', 'Dataflow Compiler v?(?<release>\d+\.\d+\.\d+)']
  recognise: ['hailo_sdk', 'Hailo', 'ParsingWithRecommendationException', 'Translation started on ONNX']
  messages:
    - match: 'UnsupportedOperationError in op (?<node>.+?): (?<reason>.*)'
      stage: import
      code: operator-unsupported
      why: "The parser does not have this operator: {reason}"
    - match: 'UnsupportedShuffleLayerError in op (?<node>.+?): '
      stage: import
      code: form-unsupported
      why: The parser does not recognise this change of layout. In a detector's head, cut the model before it.
    - match: 'Unexpected activation at (?<node>.+?), op=Erf'
      stage: import
      points_to: operator-doubtful
      code: form-unsupported
      why: The parser takes Erf only inside a GELU that is spelt as PyTorch spells it, and did not recognise this one.
    - {match: '(?<kind>\w+)Error in op (?<node>.+?): (?<reason>.*)', stage: import, why: "The parser refused this node ({kind}): {reason}"}
    - {match: 'Unexpected node (?<node>\S+) \((?<op>\w+)\)', stage: import, code: operator-unsupported, why: "The parser has no use for {op} at this place."}
    - match: 'end node names: (?<names>.+)'
      near: 'Please try to parse|recommendations for'
      verdict: unknown
      code: post-processing
      why: The parser suggests ending the device part here.
    - {match: 'Unable to find end node names?:? ?(?<wanted>.*)', stage: config, why: "The end node {wanted} is not a node of this model. End nodes go by node names, not tensor names."}
    - {match: 'Large model detected', verdict: unknown, why: "Only a warning: the parser skips its own simplification. It does not mean that the model is over 2 GB."}
    - match: 'ValueError: ''(?<tensor>[^'']+)'' is not in list'
      stage: import
      code: opset-unsupported
      require: opset >= 16
      why: The parser lost track of the tensor {tensor}. A user who met this at opset 10 got past it at opset 16.
    - {match: 'ValueError: ''(?<tensor>[^'']+)'' is not in list', stage: import, why: "The parser lost track of the tensor {tensor}. In a detector's head, cut the model before the node that reads it."}
    - match: 'IndexError: list index out of range'
      near: 'in get_kernel_shape'
      stage: import
      ops: [Conv, ConvTranspose]
      require: present(attr.kernel_shape)
      code: attribute-unsupported
      why: *kernel
    - {match: 'IndexError', near: '_convert_axes_to_nhwc|get_concat_info', stage: import, why: The parser could not map a tensor to its four-dimensional layout. It names no node; look at layer normalizations and at tensors of other ranks.}
    - {match: '\(translated from (?<node>[^)]+)\)', verdict: doubtful, stage: import, why: The Hailo layer in this message comes from this node.}
    - {match: 'Mapping Failed', stage: compile, code: model-too-large, why: "The model was parsed, but does not fit the chip. It has {memory}."}
    - {match: 'BackendAllocatorException', stage: compile, code: model-too-large, why: "The model was parsed, but could not be placed on the chip. It has {memory}."}
