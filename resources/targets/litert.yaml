format: 1
id: litert
name: LiteRT (onnx2tf)
version: "2.6"
inherits: onnx
confidence: medium
about: Conversion with onnx2tf's flatbuffer_direct back end, and the float32 file in LiteRT's interpreter with XNNPACK. The version is that of onnx2tf. A node that it cannot convert becomes a custom operator, which fails only in LiteRT. Its TensorFlow back end, quantization and the other delegates are not covered.
host: false
sources:
  measured: onnx2tf 2.6.9 and LiteRT 2.1.2, converting, loading and running test models
logs:
  name: onnx2tf
  recognise: ['onnx2tf', 'flatbuffer_direct', 'unresolved custom op: ONNX_']
  release: ['onnx2tf(?:==|[- ])v?(?<release>\d+\.\d+\.\d+)']
  messages:
    - {match: 'unresolved custom op: ONNX_(?<op>\w+)', stage: import, why: "onnx2tf could not convert a {op}, and wrote a custom operator that LiteRT does not have. It may take the operator in another form."}
    - {match: 'not supported in flatbuffer_direct\. op=(?<node>\S+)', stage: import, why: onnx2tf does not take this node in this form.}
    - {match: 'Type (?<type>\w+) is (?:unsupported|currently not supported) by (?:op )?(?<op>\w+)', stage: run, code: type-unsupported, why: "LiteRT has no {op} kernel for {type}."}
    - {match: 'XNNPack delegate failed to reshape runtime', stage: run, why: XNNPACK refused the shapes in the converted model. LiteRT names no node of the original.}
