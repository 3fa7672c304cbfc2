format: 1
id: tensorrt
name: TensorRT 11
version: "11.1"
inherits: tensorrt-10
about: The ONNX parser's checks for the GPU. Most importer rules were read in 10.10. The closed builder can still refuse a parsed model, and DLA is not covered.
source: table
model:
  - {id: newest-opset, require: opset <= 24, else: doubtful, code: opset-unsupported, why: "Opsets above 24 are not documented, and newer attributes may be ignored."}
operators:
  - ops: [Attention, RMSNormalization, RotaryEmbedding, Swish, TensorScatter]
    verdict: supported
  - ops: [Attention]
    rules:
      - {require: len(outputs) == 1 and not present(in4) and not present(in6), why: "A key/value cache, padding lengths and further outputs are refused."}
      - {require: attr.softcap == 0 and not present(attr.softmax_precision), code: attribute-unsupported, why: softcap and softmax_precision are refused.}
      - {require: rank(in0) == 4, else: doubtful, code: rank-unsupported, why: "The table asks for rank 4, although the 11.0 importer reshapes rank 3."}
  - ops: [TensorScatter]
    rules:
      - {require: "rank(in0) == 4 and axis(attr.axis, in0) == 2", why: "It needs rank 4, and the sequence on axis 2."}
  - ops: [Pow]
    verdict: supported
  - ops: [Gemm, MatMul, PRelu]
    rules:
      - {id: float-only, require: "type(in0) not in {i32, i64}", else: doubtful, code: type-unsupported, why: "Release 10.10 refused integers here, and the table lists none."}
  - ops: [Relu]
    rules:
      - {id: activation-type, require: type(in0) != i32, else: doubtful, code: type-unsupported, why: "The table lists int32, but release 10.10 refused it."}
  - ops: [BatchedNMS_TRT, BatchedNMSDynamic_TRT, BatchTilePlugin_TRT, Clip_TRT, CoordConvAC, CropAndResize,
          CustomGeluPluginDynamic, EfficientNMS_ONNX_TRT, LReLU_TRT, NMS_TRT, NMSDynamic_TRT, Normalize_TRT, Proposal,
          ProposalDynamic, SpecialSlice_TRT]
    nonstandard: true
    verdict: unsupported
    why: TensorRT 11 no longer comes with this plugin.
    source: plugins
  - {ops: [TopkLastDim], nonstandard: true, verdict: supported, source: plugins}
  - ops: [TopkLastDim]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [DisentangledAttention_TRT, ModulatedDeformConv2d, MultiscaleDeformableAttnPlugin_TRT]
    rules:
      - {id: plugin-version, require: 'attr.plugin_version in {"1", "2"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
  - ops: [CropAndResizeDynamic]
    rules:
      - {id: plugin-version, require: 'present(attr.plugin_version) and attr.plugin_version in {"2"}', else: doubtful, code: attribute-unsupported, why: This release does not register that version of the plugin., source: plugins}
