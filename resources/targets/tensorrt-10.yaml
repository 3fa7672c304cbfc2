format: 1
id: tensorrt-10
name: TensorRT 10
version: "10.10"
inherits: tensorrt-base
about: The ONNX parser's checks for the GPU. The closed builder can still refuse a parsed model, and DLA is not covered. Release 10.3 lacks STFT and the window operators.
source: importer
model:
  - {id: newest-opset, require: opset <= 22, else: doubtful, code: opset-unsupported, why: "Opsets above 22 are not documented, and newer attributes may be ignored.", source: table}
nodes:
  - {require: depth <= 24, why: Subgraphs nest at most 24 deep.}
  - require: type(outputs) not in {u4, i2, u2, f8e4m3fnuz, f8e5m2, f8e5m2fnuz}
    code: type-unsupported
    why: TensorRT has no such tensor type.
operators:
  - ops: [BlackmanWindow, CastLike, DeformConv, Gelu, HammingWindow, HannWindow, Hardmax, Mish, STFT]
    verdict: supported
  - ops: [BlackmanWindow, HammingWindow, HannWindow]
    rules:
      - {require: attr.output_datatype == f32, code: attribute-unsupported, why: Windows are float32.}
  - ops: [DeformConv]
    rules:
      - {require: rank(in0) in 3..4, code: rank-unsupported, why: It works on one or two spatial axes.}
      - {require: "same(attr.pads[:rank(in0) - 2], attr.pads[rank(in0) - 2:])", code: attribute-unsupported, why: The pads must be the same at both ends.}
  - ops: [Einsum]
    rules:
      - {require: 'not matches(attr.equation, "[A-Z]")', code: attribute-unsupported, why: The equation must be in lower case.}
  - ops: [GridSample]
    rules:
      - {require: rank(in0) == 4, code: rank-unsupported, why: Only 2-D sampling works., source: table}
  - ops: [Hardmax]
    rules:
      - {require: "static([shape(in0)[attr.axis]])", code: dynamic-shape, why: The size of the axis must be static., source: table}
  - ops: [LayerNormalization]
    rules:
      - {require: not used(out1) and not used(out2), why: Only the first output is available.}
  - ops: [OneHot]
    rules:
      - {require: computable(in1), code: input-not-constant, why: The depth must be known when the engine is built., source: table}
  - ops: [STFT]
    rules:
      - {require: "const(inputs[1:])", code: input-not-constant, why: "The step, window and length must be initializers."}
  - ops: [TopK]
    rules:
      - {require: attr.sorted == 1, else: doubtful, code: attribute-unsupported, why: The result is always sorted., source: table}
  - ops: [Reorg_TRT, ROIAlign_TRT]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [InstanceNormalization_TRT]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2", "3"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [CustomEmbLayerNormPluginDynamic, CustomQKVToContextPluginDynamic]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2", "3", "4", "5", "6"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [CustomSkipLayerNormPluginDynamic]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2", "3", "4", "5", "6", "7", "8"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [Reorg_TRT]
    rules:
      - {id: plugin-shapes, require: static(inputs) or (present(attr.plugin_version) and attr.plugin_version == "2"), code: dynamic-shape, why: "This plugin takes no dynamic dimension, not even the batch.", source: reports}
