format: 1
id: any-toolchain
abstract: true
sources:
  common: The wording that logs have in common
logs:
  messages:
    - {match: 'No module named', code: installation-broken, why: &module "The model is not at fault. A Python package is missing, or does not fit the others."}
    - {match: 'ImportError: ', code: installation-broken, why: *module}
    - {match: 'AttributeError: module ''[\w.]+'' has no attribute', code: installation-broken, why: *module}
    - {match: 'may indicate binary incompatibility', code: installation-broken, why: *module}
    - {match: 'Descriptors can ?not be created directly', code: installation-broken, why: *module}
    - {match: 'DistributionNotFound', code: installation-broken, why: *module}
    - {match: 'cannot open shared object file', code: installation-broken, why: &library "The model is not at fault. A library that the toolchain needs is missing, or of another version."}
    - {match: 'error while loading shared libraries', code: installation-broken, why: *library}
    - {match: 'DLL load failed', code: installation-broken, why: *library}
    - {match: 'DllNotFoundException', code: installation-broken, why: *library}
    - {match: 'UnsatisfiedLinkError', code: installation-broken, why: *library}
    - {match: 'specified (?:module|procedure) could not be found', code: installation-broken, why: *library}
    - {match: 'Invalid MEX-file', code: installation-broken, why: *library}
    - {match: 'LoadLibrary failed', code: installation-broken, why: *library}
    - {match: '(?:ould not|annot|nable to|ailed to) (?:load|open|locate) (?:dynamic |shared )?library', code: installation-broken, why: *library}
    - {match: 'Could not locate \S+\.dll', code: installation-broken, why: *library}
    - {match: 'Library not loaded: ', code: installation-broken, why: *library}
    - {match: 'undefined symbol: ', code: installation-broken, why: *library}
    - {match: 'version .(?:GLIBC|CXXABI)\S+ not found', code: installation-broken, why: *library}
    - {match: ': command not found', code: installation-broken, why: &program "The model is not at fault. A program that the toolchain needs is missing, or is for another machine."}
    - {match: 'is not recognized as an internal or external command', code: installation-broken, why: *program}
    - {match: 'Exec format error', code: installation-broken, why: *program}
    - {match: 'Illegal instruction', code: installation-broken, why: *program}
    - {match: 'CUDA driver version is insufficient', code: installation-broken, why: &driver "The model is not at fault. The device or its driver is missing, or does not fit the toolchain."}
    - {match: 'no CUDA-capable device', code: installation-broken, why: *driver}
    - {match: 'CUDA initialization failure', code: installation-broken, why: *driver}
    - {match: 'Found no NVIDIA driver', code: installation-broken, why: *driver}
    - {match: 'no kernel image is available', code: installation-broken, why: *driver}
    - {match: 'Driver/library version mismatch', code: installation-broken, why: *driver}
    - {match: '[Ll]icen[cs]e (?:checkout failed|check failed|(?:has )?expired|(?:file )?(?:is |was )?not found|[Mm]anager [Ee]rror)', code: installation-broken, why: &licence "The model is not at fault. The toolchain has no valid licence."}
    - {match: '(?:[Nn]o valid|[Ii]nvalid) licen[cs]e', code: installation-broken, why: *licence}
    - {match: 'std::bad_alloc', why: &memory "The toolchain ran out of memory. The model needs {memory}."}
    - {match: 'MemoryError', why: *memory}
    - {match: '[Oo]ut of memory', near: '(?i)(?:error|fail|exception).*out of memory', why: *memory}
    - {match: '(?:^|\d )Killed\b', why: "The system ended the toolchain, usually for lack of memory. The model needs {memory}."}
    - {match: 'Attribute not found: (?:starts|ends|k)\b', stage: import, require: opset <= 9, code: opset-unsupported, why: &moved "This release reads an operand as an attribute, which later opsets have made an input."}
    - {match: 'KeyError: ''(?:starts|ends|k)''', stage: import, require: opset <= 9, code: opset-unsupported, why: *moved}
    - {match: 'Attribute not found: (?:pads|min|max)\b', stage: import, require: opset <= 10, code: opset-unsupported, why: *moved}
    - {match: 'KeyError: ''(?:pads|min|max)''', stage: import, require: opset <= 10, code: opset-unsupported, why: *moved}
    - {match: 'Attribute not found: (?:axes|split)\b', stage: import, require: opset <= 12, code: opset-unsupported, why: *moved}
    - {match: 'KeyError: ''(?:axes|split)''', stage: import, require: opset <= 12, code: opset-unsupported, why: *moved}
    - {match: 'SystemExit', near: 'site-packages.\w+.__init__\.py", line \d+, in <module>', code: installation-broken, why: *module}
  wording:
    alarms: [rror, RROR, fail, Fail, FAIL, atal, ATAL, upport, UPPORT, nvalid, NVALID, xception, annot, "an't", an not, ould not, "ouldn't",
             nable to, '[E] ', '[F] ', 'E RKNN', ssert, SSERT, raceback, bort, core dumped, terminate called, panicked, mplemented,
             ismatch, nknown, nrecogni, nexpected, not found, not match, ncompatible, exceeds, CRITICAL, Errno,
             exit, Exit, EXIT, eturn code, eturncode, y signal, eject, EJECT, efused, 错误, 失败, 支持, 异常, 无法, 出错, 报错, 未实现, 退出码, 返回码]
    failures:
      - '\[ ?[EF] ?\]|\[[EF]:|^[EF](?:\d{4})? |\b(?:ERROR|FATAL|CRITICAL|FAILED|FAILURE)\b|\[(?i:error|fatal)\]'
      - '(?i)\b(?:error|fatal|exception)(?: \w+| code \S+|\[\w+\])?\s*:|^\s*error\b'
      - '\b\w+(?:Error|Exception)(?::|$| +Traceback)|Traceback \(most|Exception in thread'
      - '(?i)\bassert(?:ion)?\b.*\bfail|check failed|terminate called|core dumped|^Abort\b|panicked at'
      - '(?i)(?:\bexit(?:ed|ing)?(?: with)?(?: \w+)?[ _]?(?:code|status|value)|\bexited with|\breturn ?code|退出码|返回码)(?: is| was|为)?[\s:：=(]*-?(?:0x)?0*(?:[1-9]|(?<=x)[a-f])|(?:killed|terminated|interrupted) by signal'
      - '(?:错误|异常|出错|报错)\s*[:：]|[\[【]错误[\]】]'
    complaints:
      - '(?i)(?<![\w/.-])(?:fail(?:s|ed|ure)?|errors?|exception|invalid|cannot|can ?not|can.t|could ?n.?t|unable to|mismatch\w*|incompatible|exceeds)(?![\w/-]|\.\w)'
      - '(?i)(?<![\w/.-])(?:un|not (?:yet |be |currently )?|n.t |no )(?:support|implement)|n.t support|only support|\bonly (?:\S+ ){1,4}(?:is|are) supported|not (?:found|match)'
      - '(?i)\b(?:unknown|unrecogni[sz]ed|unexpected) (?:onnx )?(?:op|layer|node|attr|type|data|input)'
      - '(?i)(?<![\w/.-])(?:reject(?:s|ed|ing)|(?<!connection )refused)(?![\w/-]|\.\w)'
      - '错误|失败|不支持|[仅只]支持|异常(?!值)|无法|出错|报错|未实现'
    harmless:
      - '\[ ?[WIVD] ?\]|\[[WIV]:|^[WID](?:\d{4})? |\b(?:WARN(?:ING)?|INFO|DEBUG|VERBOSE|TRACE|NOTE)\b|\[(?i:warn(?:ing)?|info|debug|verbose|trace)\]'
      - '(?i)\b(?:\w*warning|note|hint)\s*:|warnings\.warn'
      - '(?i)^.*\b(?:0|no|without|zero) (?:\w+ )?(?:errors?|fail(?:ed|ures?)|unsupported|mismatch\w*)\b(?! [a-z]+:)(?<!error)'
      - '(?i)^.*\b(?:errors?|fail(?:ed|ures?)|mismatch\w*|unsupported(?: \w+)?)(?: count)?\s*[:=]\s*(?:0|none|\[\])\s*(?:$|[,;)])'
      - '(?i)^.*\b(?:max\w*|min\w*|mean|average|abs\w*|rel\w*|squared?|quanti[sz]\w+|cosine|l[12]|rms|top-?\d)[ _]errors?\b(?!:? *[a-z]{3})'
      - '(?i)^.*\berror(?: rate)?\s*[:=]\s*\d+(?:\.\d+|e-\d+)\S*\s*$'
      - '(?i)^(?!.*\b(?:error|E)\b).*\b(?:fall(?:s|ing)? ?back|ignor(?:ed|ing)|skipping)\b'
      - '^.*(?:Unable to register cu\w+ factory|Skipping tactic|(?i:level|severity)\W+ERROR)'
      - '(?i)^.*(?:\b(?:0|no|none) (?:\w+ ){0,2}rejected|\brejected(?: \w+)?\s*[:=]\s*(?:0|none)\s*(?:$|[,;)]))'
      - '(?:警告|提示|注意|信息)\s*[:：\]】]|^(?!.*错误).*(?:回退|忽略|跳过)'
      - '^.*(?:(?:(?<!\d)0 ?个?|没有|无|未发现)(?:错误|失败|异常|不支持)|(?:错误|失败|不支持的?算子)数?量?\s*[:：=]\s*(?:0|无)\s*(?:$|[,，;；个]))'
    wrappers:
      - '^(?:\w+: )?Traceback \(most|Traceback \(most recent call last\)\W*$|^During handling of|^The above exception|^Error (?:in|using) \S+(?: \(line \d+\))?$|^Error return stack|Check failure stack trace'
      - '(?i)^(?:[\w.]+: )*(?:(?:failed|unable|failure) (?:to|while) (?:pars|load|build|creat|conver|compil|import|export)\w*(?: (?:the|an?|onnx|model|file|engine|network|graph|from|or))*|[\w -]{0,30} fail(?:ed|ure)?)[.!]*$'
      - '^&&&& FAILED|^terminate called after|^Abort\b|returned non-zero exit status|^make.*\*\*\*|^AssertionError$|^Error running command'
      - '--- (?:Begin|End) node ---|In function \w+:$|errors found in the graph are|Catch exception when|Unexpected exception happened|Please (?:feedback|contact)|^-{4,}|You can also check|got an unexpected ErrorValue:$|^=+ ?\w+\(\d+\)'
      - '^(?:\w+: )?(?:Exception|Check .*) (?:from|at) \S+:\d+:$|^FrontEnd API failed with \w+:*$'
      - '(?i)^[\w ]{0,40}\b(?:exit(?:ed)?|return)(?: with)? ?(?:code|status)\W+\w+(?: \(.*\))?\W*$|^\p{Han}{0,8}失败[。！.!]*$'
    absences:
      - '(?i)KeyError|IndexError|NoneType|missing|required|not found|has no|not (?:set|present|given|specified)|(?:not|n.t) find'
    successes:
      - '&&&& PASSED'
      - '(?i:\b(?:conver(?:t|ted|sion)|compil(?:e|ed|ation)|buil[dt]|(?:model|engine) (?:generated|created)|ATC run)(?:\W+(?:the|an?|to|of|model|engine|network|graph|onnx|rknn|runtime|bin|file|was|is|has|been|completed?|finished|done|ended|\S+\.onnx))*\W+)[Ss]uccess(?!\w*\W+(?i:false|no|0)\b)'
      - '(?<!not )\b[Ss]uccessfully (?i:(?:converted|compiled|built)(?:\W*$|(?: the| an?)?(?: onnx)? (?:model|engine|network|graph|\S+\.onnx)))'
      - '(?:(?i:build|conver(?:t|sion)|compil(?:e|ation))\W+|^\[ (?=\w+ \] (?:Generated IR|XML file)))SUCCESS'
      - 'Session successfully initialized'
      - '(?:转换|编译|构建)成功'
    hints:
      - {match: '(?i)(?:unsupport\w*|unknown|invalid|not support\w*|only support\w*|newer|higher).{0,30}\bir[ _]?version|\bir[ _]?version.{0,30}(?:not support|unsupported|too (?:new|high|old|low))|\b(?:max\w*|min\w*|highest|lowest|latest|requires?|needs?|expect\w*|only|up to|at (?:least|most))(?: \w+){0,2} ir[ _]?version|\bir[ _]?version(?:[ _]version)?(?: of the(?: onnx)? model)?(?: is)?[\s:=(]*(?:\d+\W*)?(?:is |but |the )*(?:must|should|needs?|ha(?:s|ve) to|[<>]|exceeds|max|min|expected|(?:greater|higher|newer|less|lower|older) than)|(?:支持|需要|必须).{0,12}ir[ _]?version|ir[ _]?version.{0,16}(?:支持|需要|必须|过[高低])', code: ir-unsupported, why: The log objects to the IR version.}
      - {match: '(?i)(?:unsupport\w*|unknown|invalid|not support\w*|only support\w*|newer|higher).{0,30}\bopset|\bopset.{0,30}(?:not support|unsupported|too (?:new|high|old|low))|\b(?:max\w*|min\w*|highest|lowest|latest|requires?|needs?|expect\w*|only|up to|at (?:least|most))(?: \w+){0,2} opset|\bplease (?:use|(?:re-?)?export|set)(?: \w+){0,4} opset|\bopset(?:[ _]version)?(?: of the(?: onnx)? model)?(?: is)?[\s:=(]*(?:\d+\W*)?(?:is |but |the )*(?:must|should|needs?|ha(?:s|ve) to|[<>]|exceeds|max|min|expected|(?:greater|higher|newer|less|lower|older) than)|(?:支持|需要|必须).{0,12}opset|opset.{0,16}(?:支持|需要|必须|过[高低])', code: opset-unsupported, why: The log objects to the opset.}
      - {match: '(?i)(?:must|should|needs? to|has to|expected to) be (?:an? )?(?:const|initializer|static tensor)|non-?const|not (?:an? )?(?:constant|initializer)|only (?:supports? )?const|is_weights\(\)', code: input-not-constant, why: The log asks for a constant where the model computes a value.}
      - {match: '(?i)\bdynamic (?:input )?(?:shape|dim|size|batch|axes)|(?:must|should) be static|(?:requires?|only(?: supports?)?) (?:a )?(?:static|fixed) (?:input )?(?:shape|dim|size)', code: dynamic-shape, why: The log objects to a dynamic shape.}
      - {match: '(?i)(?:unsupported|invalid|not support\w*)(?: onnx| input| output| tensor)? (?:data ?|d|element |elem_)type|(?:unsupported|not support\w*)\W+(?:type\W+)?(?:u?int\d+|bool|double|b?float(?:16|64))\b|\b(?:u?int\d+|bool|double|b?float(?:16|64)|dtype|data ?type)\W+(?:\w+ ){0,3}(?:not support|unsupported)', code: type-unsupported, why: The log objects to an element type.}
      - {match: '(?i)\brank\b.{0,30}(?:greater|exceed|at most|must|should|not support|unsupported|[<>])|(?:unsupported|only support\w*).{0,20}(?:\brank\b|\b\d-? ?d(?:im\w*)?\b)|(?:more than|at most|up to) \d dim|\b\dD (?:\w+ ){1,3}not support', code: rank-unsupported, why: The log objects to a tensor's rank.}
      - {match: '(?i)(?:unsupported|unknown|unrecogni[sz]ed|unimplemented) (?:onnx )?(?:op|ops|operators?|operations?|op_?types?|layer type)\b(?! (?:attr|mode|param|input))|(?:op|ops|operators?|operations?) (?:is |are )?not (?:yet )?(?:support|implement)\w*(?: (?:for|by|in) [\w ]+)?(?::|\W*$)|\b(?:op|operator|operation)(?: type)?:? \S+ (?:is )?not (?:yet )?(?:support|implement)\w*(?: yet)?\W*$|^\w+ not supported yet|\b(?:node|layer):? [^\s:]+ (?:\(\w+\) )?is (?:not (?:yet )?|un)(?:support|implement)\w*\W*$|(?:^|: )(?-i:[A-Z]\w+) is (?:not (?:yet )?|un)supported\W*$|不支持的?(?:算子|操作符?|运算符)(?!的?(?:属性|参数))|(?:算子|节点) ?[!-9;-~]* ?暂?不支持[。！.!]?$|\bno (?:\w+ )?(?:converter|translation|importer|parser|lowering) (?:\w+ )?for', code: operator-unsupported, why: The log says that the toolchain lacks an operator.}
    tools:
      ONNX Simplifier: [onnxsim, onnx_simplifier]
      onnx-tf: [onnx_tf]
      TVM: ['/tvm/', 'tvm\.error', TVMError]
      coremltools: [coremltools, onnx_coreml]
      Qualcomm AI Runtime: ['snpe-', 'qnn-onnx-converter', 'qairt-converter', 'qti[/.]aisw']
      Vitis AI: [vai_c_xir, UNILOG]
      Ascend ATC: ['ATC (?:run|start)']
      TPU-MLIR: ['tpu[_-]mlir']
      ST Edge AI: [stedgeai, stm32ai]
      MIGraphX: [migraphx, MIGraphX]
      IREE: ['iree-(?:compile|import)']
      ONNX-MLIR: [onnx-mlir]
      nncase: [nncase]
      TIDL: [TIDL]
