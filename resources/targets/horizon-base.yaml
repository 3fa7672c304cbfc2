format: 1
id: horizon-base
inherits: onnx
quantizes: true
abstract: true
sources:
  manual: D-Robotics RDK manual, supported operator list and toolchain FAQ (June 2026)
  explorer: OpenExplorer manual, common failures, and D-Robotics' notes on hb_compile
  measured: hb_mapper 1.24.3 (horizon_nn 1.1.0, hbdk 3.49.15), run on small models
  reports: Users' logs in public repositories
import: {folds: shapes}
unlisted: {verdict: unsupported, why: The toolchain implements this operator neither on the BPU nor on the CPU.}
custom: {verdict: unsupported, why: Operators of other domains fail unless you register them as custom operators.}
logs:
  name: Horizon OpenExplorer
  recognise: ['horizon_nn', 'horizon_tc_ui', 'ERROR-OCCUR-DURING', 'hbdk']
  messages:
    - {match: '(?<node>\S+)\s* BPU \s*id\(', verdict: supported}
    - {match: '(?<node>\S+)\s* CPU \s*--', verdict: fallback, code: operator-fallback, why: The toolchain placed this node on the CPU.}
    - {match: 'not support these cpu operators:.* HzCalibration', stage: compile, points_to: operator-unsupported, why: "The toolchain quantizes a float model by itself, and fails on QuantizeLinear and DequantizeLinear.", source: measured}
    - {match: 'not support these cpu operators: (?<ops>\w+(?: \w+)*)', stage: compile, code: operator-unsupported, why: "This operator fell to the CPU, where the runtime has no kernel for it."}
    - {match: 'rank should no greater than (?<limit>\d+)', near: '\bLayer (?<node>\S+)\s*$', verdict: fallback, code: rank-unsupported, why: "The BPU takes this node only up to rank {limit}, so it runs on the CPU.", source: measured}
    - {match: '(?<!\w)Layer (?<node>\S+)\s*$', verdict: fallback, code: operator-fallback, why: "This node breaks a limit of the BPU, which the next line of the log names.", source: measured}
    - {match: 'The node name is (?<node>\S+) and the node type is (?<op>\w+)\. Constraints exist', near: 'error info: (?<reason>.*(?:only support (?:FLOAT|DOUBLE|INT)).*)', stage: compile, code: type-unsupported, why: "This node fell to the CPU, whose kernel does not take its type.", source: measured}
    - {match: 'The node name is (?<node>\S+) and the node type is (?<op>\w+)\. Constraints exist', near: 'error info: (?<reason>.*(?:rank|\d-D).*)', stage: compile, code: rank-unsupported, why: "This node fell to the CPU, whose kernel does not take its rank.", source: measured}
    - {match: 'The node name is (?<node>\S+) and the node type is (?<op>\w+)\. Constraints exist', near: 'error info: (?<reason>.*(?:pads|dilation|_mode=).*)', stage: compile, code: attribute-unsupported, why: "This node fell to the CPU, whose kernel does not take one of its attributes.", source: measured}
    - {match: 'The node name is (?<node>\S+) and the node type is (?<op>\w+)\. Constraints exist', stage: compile, code: form-unsupported, why: "This node fell to the CPU, whose kernel does not take this form.", source: measured}
    - {match: 'error info: ', near: 'Constraints exist', verdict: supported}
    - {match: 'The CPU operator constraint is abnormal', near: 'Constraints exist', verdict: supported}
    - {match: 'Error Node Info\(name:(?<node>[^;]+); kind:', stage: import, code: form-unsupported, why: One of the toolchain's own rewrites failed on this node., source: measured}
    - {match: '^The error model has been saved as', near: 'ERROR-OCCUR-DURING', verdict: supported}
    - {match: 'pported input data type:', near: 'add_calibration_node', stage: quantize, points_to: type-unsupported, why: "The toolchain cannot calibrate a tensor of this type, such as float64.", source: measured}
    - {match: 'There is a Pass Error occured', near: 'Error Node Info', verdict: supported}
    - {match: 'ERROR during shape inference.*node name: (?<node>[^)]+)\)', stage: import, code: form-unsupported, why: "The shapes at this node no longer fit. If the model is valid, one of the toolchain's own rewrites broke it.", source: measured}
    - {match: 'variable (?<tensor>\S+) already exists in graph outputs', stage: import, code: form-unsupported, why: "{tensor} always equals another output, so the toolchain merges the two and then fails.", source: measured}
    - {match: 'mode input num : (?<kept>\d+) does not match input type num (?<given>\d+)', stage: compile, points_to: form-unsupported, why: "The toolchain kept {kept} of {given} inputs. It drops an input whose values nothing reads.", source: measured}
    - {match: 'For input (?<tensor>\S+), the input shape .* missing or dynamic dimension', stage: check, code: dynamic-shape, why: "{tensor} has a dynamic dimension. Pin it, or give input_shape in the config.", source: measured}
    - {match: 'Only support data type of clip min', stage: import, points_to: type-unsupported, why: Clip takes only constant float32 bounds., source: measured}
    - {match: 'find NaN threshold in (?<given>\S+),', stage: quantize, why: "Calibration met NaN in {given}. Check the calibration data and the ranges that the model's functions are defined on.", source: measured}
    - {match: 'The onnx model is invalid \(shape_inference', stage: check, points_to: "*", why: The model fails ONNX's own check or shape inference., source: measured}
    - {match: 'Wrong key ''(?<key>[^'']+)'' in', stage: config, code: config-form, why: "The model is not at fault. {key} is not a key of this part of the config.", source: measured}
    - {match: 'User input (?<key>\w+) invalid.* should in list (?<allowed>\[.*\])', stage: config, code: config-value, why: "The model is not at fault. In the config, {key} must be one of {allowed}.", source: measured}
    - {match: 'Invalid compile model received.* should in list (?<allowed>\[.*\])', stage: config, code: config-value, why: "The model is not at fault. In the config, compile_mode must be one of {allowed}.", source: measured}
    - {match: 'Wrong cal_dir num given', stage: config, code: config-entry-count, why: cal_data_dir needs one folder for each input., source: measured}
    - {match: 'not support execute one model on 2 core', stage: config, code: config-value, why: This chip needs core_num 1., source: measured}
    - {match: 'node: (?<given>\S+) does not exist,please double check', stage: config, verdict: unknown, code: config-value, why: "The config names {given}, which is not a node of the model.", source: measured}
    - {match: 'Parse ''\w+_parameters'' failed', near: 'yaml file parse failed', verdict: supported}
    - {match: 'output channel of (?<node>\S+?)(?:_LG\d+_\d+)? must be a multiple of (?<step>\d+)', stage: compile, code: size-unsupported, why: "The compiler needs this node's output channels to be a multiple of {step}.", source: measured}
    - {match: 'nodes:\[''(?<op>[^'']+)''.* are specified as domain:(?<domain>\S*)', stage: check, code: operator-unsupported, why: "Operators of the domain {domain} are refused."}
    - {match: '(?<op>\w+)\s+only support 4 dim input', stage: import, code: rank-unsupported, why: "{op} takes only four-dimensional tensors."}
    - {match: '(?<op>\w+) Not support this (?<what>\S+)', stage: import, code: attribute-unsupported, why: "{op} does not take this {what}."}
    - {match: 'could not find a implementation for the node of (?<node>.+?):(?<op>\w+)\(', stage: quantize, code: type-unsupported, why: "The toolchain's ONNX Runtime has no kernel for this {op}, at this opset or type."}
    - {match: 'Could not find an implementation for the node (?<node>[^\s:]+)', stage: quantize, code: type-unsupported, why: "The toolchain's ONNX Runtime has no kernel for this node, at this opset or type."}
    - {match: 'The shape of model input:(?<tensor>\S+) is .* which has dimensions of 0', stage: check, code: dynamic-shape, why: "{tensor} has a dynamic dimension. Pin it, or give input_shape in the config."}
    - {match: 'The opset version of the (?:onnx )?model is (?<version>\d+)', near: 'only model with|maximum supported', stage: check, code: opset-unsupported, why: "Opset {version} is beyond this toolchain. Convert the model down."}
    - {match: 'The ir version of the model is (?<version>\d+), which is greater than the maximum supported ir version of (?<limit>\d+)', stage: check, require: "ir <= {limit}", code: ir-unsupported, why: "The model has IR version {version}, and the toolchain reads at most {limit}.", source: reports}
    - {match: 'There is no node can execute on BPU', stage: compile, points_to: operator-fallback, why: At least one node must run on the BPU.}
    - {match: 'tool limits for max output num', stage: compile, why: A model has at most 32 outputs.}
    - match: 'The input model is invalid'
      stage: check
      points_to: "*"
      why: The toolchain's ONNX Runtime could not load the model, which breaks ONNX's rules or is newer than that runtime.
      source: explorer
    - {match: 'yaml file parse failed', stage: config, wrapper: true, code: config-error, why: "The config was refused. Give it to Opmend too, which checks it against the model.", source: explorer}
    - match: 'Wrong (?<key>\w+) num received'
      stage: config
      code: config-entry-count
      why: The model is not at fault. In the config, {key} needs one entry for each input, separated by “;”, with None for a featuremap.
      source: explorer
    - {match: 'Wrong num of input_name', stage: config, code: config-entry-count, why: input_name must list every input of the model., source: explorer}
    - {match: 'Input names duplicated', stage: config, code: config-input-name, why: input_name lists an input twice., source: explorer}
    - {match: 'Model has more than one input', stage: config, code: config-key-missing, why: A model with several inputs needs input_name., source: explorer}
    - {match: 'The specified input_name (?<given>\S+) does not exist', stage: config, code: config-input-name, why: "The config names {given}, which is not an input of the model.", source: explorer}
    - {match: 'Wrong format of (?<key>\w+)', stage: config, code: config-value, why: "{key} takes numbers, or None.", source: explorer}
    - {match: 'Only one of scale_value and std_value', stage: config, code: config-conflict, why: "Give scale_value or std_value, not both.", source: explorer}
    - {match: 'The input_shape parse failed', stage: config, code: config-value, why: input_shape looks like 1x3x224x224., source: explorer}
    - {match: 'is not supported to be transformed to input_type_rt', stage: config, code: config-type-pair, why: input_type_train cannot be converted to this input_type_rt., source: explorer}
    - {match: 'nv12 type does not support odd ', stage: config, code: config-shape, why: nv12 needs an even height and width., source: explorer}
    - {match: 'input_shape is not four-dimensional', stage: config, code: config-shape, why: An image has four dimensions. Declare other inputs as featuremap., source: explorer}
    - {match: 'dynamically input model', stage: config, code: dynamic-shape, why: "The model has dynamic dimensions. Pin them, or give input_shape.", source: explorer}
    - {match: 'hbdk-cc compile hbir model failed', stage: compile, wrapper: true, why: The BPU's compiler failed; the cause follows in the log., source: measured}
    - {match: 'ERROR-OCCUR-DURING .?(?<step>hbdk[\w.]*)', stage: compile, wrapper: true, why: "The toolchain failed in its step {step}; the cause follows in the log."}
    - {match: 'ERROR-OCCUR-DURING .?(?<step>[\w.]+)', stage: import, wrapper: true, why: "The toolchain failed in its step {step}; the cause follows in the log."}
    - id: segfault
      match: 'egmentation fault'
      why: "The toolchain crashed without naming a node. Check that the model is valid and runs in ONNX Runtime, and that the container has the memory: the model needs {memory}, and calibration keeps several copies."
      source: explorer
