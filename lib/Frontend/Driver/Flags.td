// The command line: every flag of DXC's, and our own.

include "llvm/Option/OptParser.td"

def InputGroup : OptionGroup<"input">, HelpText<"Input and language">;
def OutputGroup : OptionGroup<"output">, HelpText<"Output">;
def MessageGroup : OptionGroup<"messages">, HelpText<"Messages">;
def CodeGroup : OptionGroup<"code">, HelpText<"Code generation">;
def LayoutGroup : OptionGroup<"layout">, HelpText<"Buffer layout">;
def BindingGroup : OptionGroup<"bindings">, HelpText<"Bindings">;
def StageGroup : OptionGroup<"stage">, HelpText<"Stage inputs and outputs">;
def BatchGroup : OptionGroup<"batch">, HelpText<"Many jobs at once">;
def DeveloperGroup : OptionGroup<"developer">, HelpText<"For work on the compiler">;
def GeneralGroup : OptionGroup<"general">, HelpText<"General">;
def NoEffectGroup : OptionGroup<"no effect">, HelpText<"Accepted, with no effect on SPIR-V">;
// The help text of a refused flag is the reason.
def RefusedGroup : OptionGroup<"refused">, HelpText<"Refused">;

// DXC's older flags also start with a slash.
defvar Slash = ["-", "/"];
class Switch<string name, string help> : Flag<Slash, name>, HelpText<help>;
class Value<string name, string meta, string help>
    : JoinedOrSeparate<Slash, name>, MetaVarName<meta>, HelpText<help>;
class Next<string name, string meta, string help>
    : Separate<Slash, name>, MetaVarName<meta>, HelpText<help>;
class Dash<string name, string help> : Flag<["-"], name>, HelpText<help>;
class Equals<string name, string meta, string help>
    : Joined<["-"], name # "=">, MetaVarName<meta>, HelpText<help>;
class Several<string name, int count, string meta, string help>
    : MultiArg<["-"], name, count>, MetaVarName<meta>, HelpText<help>;

let Group = GeneralGroup in {
def help : Flag<["--", "-", "/"], "help">, HelpText<"List the flags">;
def help_hidden : Flag<["--"], "help-hidden">, HelpText<"List the ignored and refused flags too">;
def version : Flag<["--"], "version">, HelpText<"Print the version">;
def spirv : Dash<"spirv", "Compile to SPIR-V; implied unless the program is named dxc">;
def dxc : Joined<["--"], "dxc=">, MetaVarName<"<path>">,
          HelpText<"When named dxc, and in a batch, pass jobs for DXIL to this program">;
def ignore_unknown : Dash<"Qunused-arguments", "Skip unknown flags">;
}
def : Flag<Slash, "?">, Alias<help>;

let Group = InputGroup in {
def T : Value<"T", "<profile>", "Stage (vs ps cs gs hs ds ms as lib) and model, as in ps_6_0">;
def E : Value<"E", "<name>", "Entry point; main by default">;
def D : Value<"D", "<name>[=<value>]", "Define a macro">;
def I : Value<"I", "<folder>", "Search this folder for includes">;
def HV : Next<"HV", "<year>", "HLSL version: 2016, 2017, 2018, 2021 (default) or 202x">;
def enable_16bit_types : Switch<"enable-16bit-types", "Make half and the minimum-precision types 16 bits wide">;
def ignore_line_directives : Switch<"ignore-line-directives", "Ignore #line">;
def ignore_include_case : Dash<"fignore-include-case", "Find source files in any letter case, as Windows does">;
def legacy_macros : Switch<"flegacy-macro-expansion", "Expand a macro's arguments before ## joins them">;
def encoding : Next<"encoding", "<name>", "Encoding of text: utf8 (default), or in libdxcompiler wide">;
}

let Group = OutputGroup in {
def Fo : Value<"Fo", "<file>", "Write the module">;
def Fc : Value<"Fc", "<file>", "Write the disassembly">;
def Fh : Value<"Fh", "<file>", "Write the module as a C array">;
def Vn : Value<"Vn", "<name>", "Name of that array; g_<entry point> by default">;
def Fre : Next<"Fre", "<file>", "Write reflection as JSON">;
def Fhost : Next<"Fhost", "<file>", "Write a C++ header with the buffers' structs">;
def print_layout : Flag<["--", "-"], "print-layout">, HelpText<"Show each buffer's offsets, sizes and padding">;
def P : Switch<"P", "Only preprocess, into the input's name with .i">;
def Po : Switch<"Po", "As -P, but the output's name may follow">;
def Fi : Value<"Fi", "<file>", "Where -P writes">;
def M : Switch<"M", "Only print a Make rule with the files that the shader reads">;
def MD : Switch<"MD", "Also write that rule, into the input's name with .d">;
def MF : Value<"MF", "<file>", "Write that rule here">;
def MT : Value<"MT", "<target>", "Target of that rule, as Make should read it; the output by default">;
def MP : Switch<"MP", "Add an empty rule for each include, so that Make survives its removal">;
def depfile_entry : Equals<"fdepfile-entry", "<file>", "Add a file to that rule">;
def H : Dash<"H", "Print each include as it is opened">;
def fsyntax_only : Dash<"fsyntax-only", "Only check the source">;
def emit_hlsl : Dash<"emit-hlsl", "Print the program as HLSL with its evaluation order made explicit">;
def ast_dump : Switch<"ast-dump", "Print the syntax tree">;
}
def : Flag<Slash, "Vi">, Alias<H>;
def : Flag<Slash, "ast-dump-implicit">, Alias<ast_dump>;

let Group = MessageGroup in {
def W : Joined<["-"], "W">, MetaVarName<"<group>">,
        HelpText<"Control warnings: -Wall, -W<group>, -Wno-<group>, -Werror=<group>">;
def WX : Switch<"WX", "Make warnings errors">;
def no_warnings : Switch<"no-warnings", "Hide warnings">;
def Fe : Value<"Fe", "<file>", "Write messages to a file">;
def error_limit : Equals<"ferror-limit", "<n>", "Stop after this many errors; 20 by default, 0 for no limit">;
def diagnostics_format : Equals<"fdiagnostics-format", "<format>", "clang (default), msvc, vi or sarif">;
def diagnostics_color_EQ : Equals<"fdiagnostics-color", "<when>", "auto (default), always or never">;
def show_option : Dash<"fdiagnostics-show-option", "Name each warning's group (default)">;
def no_show_option : Dash<"fno-diagnostics-show-option", "Do not name the group">;
def parseable_fixits : Dash<"fdiagnostics-parseable-fixits", "Print fixes in a form for tools">;
def fixit : Dash<"fixit", "Check the source, and apply the fixes that messages propose">;
}
def : Flag<["--"], "all-warnings">, Alias<W>, AliasArgs<["all"]>;
def : Flag<["-"], "fdiagnostics-color">, Alias<diagnostics_color_EQ>, AliasArgs<["always"]>;

let Group = CodeGroup in {
def O0 : Switch<"O0", "Only do what makes the module legal">;
def O1 : Switch<"O1", "Optimize">;
def O2 : Switch<"O2", "Optimize">;
def O3 : Switch<"O3", "Optimize (default)">;
def Oconfig : CommaJoined<["-"], "Oconfig=">, MetaVarName<"<flag>,...">,
              HelpText<"Optimize with these spirv-opt flags instead">;
def Vd : Switch<"Vd", "Do not validate the module">;
def Gis : Switch<"Gis", "Keep IEEE arithmetic exact">;
def denorm : Value<"denorm", "<mode>", "32-bit denormals: any (default), preserve or ftz">;
def finite_math : Dash<"ffinite-math-only", "Assume that no float is NaN or infinite">;
def no_finite_math : Dash<"fno-finite-math-only", "Do not assume so (default)">;
def Zi : Switch<"Zi", "Add source text and line numbers">;
def debug : Equals<"fspv-debug", "<kind>",
    "Add file, source, line, tool, rich, rich-with-source, vulkan or vulkan-with-source">;
def strip_debug : Switch<"Qstrip_debug", "Add no source text or debug information, whatever other flags ask">;
def target_env : Equals<"fspv-target-env", "<name>",
    "vulkan1.0 (default), vulkan1.1, vulkan1.1spirv1.4, vulkan1.2, vulkan1.3, vulkan1.4 or universal1.5">;
def extension : Equals<"fspv-extension", "<name>", "Allow only the named extensions; KHR names all of Khronos's">;
def entrypoint_name : Equals<"fspv-entrypoint-name", "<name>", "Name of the entry point in the module">;
def reflect : Dash<"fspv-reflect", "Add semantics, counters and HLSL types as decorations">;
def memory_model : Dash<"fspv-use-vulkan-memory-model", "Use the Vulkan memory model">;
def reconvergence : Dash<"fspv-enable-maximal-reconvergence", "Ask for maximal reconvergence">;
def reduce_load_size : Dash<"fspv-reduce-load-size", "Load only the used parts of composites">;
def max_id : Several<"fspv-max-id", 1, "<hex>", "Highest id in the module; 3FFFFF by default">;
}
def : Flag<Slash, "Od">, Alias<O0>;

let Group = LayoutGroup in {
def Zpr : Switch<"Zpr", "Matrices are row-major by default">;
def Zpc : Switch<"Zpc", "Matrices are column-major by default (default)">;
def dx_layout : Dash<"fvk-use-dx-layout", "Lay out buffers as Direct3D does">;
def gl_layout : Dash<"fvk-use-gl-layout", "Lay out buffers by strict std140 and std430">;
def scalar_layout : Dash<"fvk-use-scalar-layout", "Align members to their scalars">;
def portable_layout : Dash<"fvk-portable-layout", "Keep the layout's bytes, but need no device feature for them">;
def legacy_matrix_order : Dash<"fspv-use-legacy-buffer-matrix-order", "Matrices in raw buffers are row-major">;
}

let Group = BindingGroup in {
foreach r = ["b", "s", "t", "u"] in
  def r # _shift : Several<"fvk-" # r # "-shift", 2, "<shift> <space>|all", "Add to the bindings of " # r # " registers">;
def auto_shift : Dash<"fvk-auto-shift-bindings", "Also shift resources without a register">;
def bind_register : Several<"fvk-bind-register", 4, "<register> <space> <binding> <set>", "Bind one register">;
def bind_globals : Several<"fvk-bind-globals", 2, "<binding> <set>", "Bind $Globals">;
def bind_resource_heap : Several<"fvk-bind-resource-heap", 2, "<binding> <set>", "Bind ResourceDescriptorHeap">;
def bind_sampler_heap : Several<"fvk-bind-sampler-heap", 2, "<binding> <set>", "Bind SamplerDescriptorHeap">;
def bind_counter_heap : Several<"fvk-bind-counter-heap", 2, "<binding> <set>", "Bind the counters of heap buffers">;
def auto_binding_space : Next<"auto-binding-space", "<set>", "Set of resources that name none">;
def flatten_arrays : Dash<"fspv-flatten-resource-arrays", "Give each element of a resource array its own binding">;
def preserve_bindings : Dash<"fspv-preserve-bindings", "Keep unused resources">;
def descriptor_heap : Dash<"fspv-use-descriptor-heap", "Heaps use SPV_EXT_descriptor_heap">;
def emulated_heap : Dash<"fspv-use-emulated-heap", "Heaps are descriptor arrays (default)">;
def unknown_image_format : Dash<"fspv-use-unknown-image-format", "Do not guess the formats of storage images">;
}
def : MultiArg<["-"], "vkbr", 4>, Alias<bind_register>;

let Group = StageGroup in {
def stage_io_order : Equals<"fvk-stage-io-order", "<order>", "Assign locations in decl (default) or alpha order">;
def stage_io_link : Equals<"fvk-stage-io-link", "<file>", "Match inputs by semantic to the previous stage's -Fre file">;
def pack_optimized : Switch<"pack-optimized", "Let small inputs and outputs share a location">;
def preserve_interface : Dash<"fspv-preserve-interface", "Keep unused inputs and outputs">;
def invert_y : Dash<"fvk-invert-y", "Negate the y of the output position">;
def dx_position_w : Dash<"fvk-use-dx-position-w", "Give the pixel shader's SV_Position.w Direct3D's meaning">;
def base_vertex : Dash<"fvk-support-nonzero-base-vertex", "SV_VertexID does not include the base vertex">;
def base_instance : Dash<"fvk-support-nonzero-base-instance", "SV_InstanceID does not include the base instance">;
}
def : Flag<Slash, "pack_optimized">, Alias<pack_optimized>;

class Long<string name, string meta, string help>
    : Separate<["--"], name>, MetaVarName<meta>, HelpText<help>;
let Group = BatchGroup in {
def batch : Long<"batch", "<file>", "Compile the jobs of a JSON or ShaderMake .cfg file; other flags go to each">;
def j : JoinedOrSeparate<["-"], "j">, MetaVarName<"<n>">, HelpText<"Threads; one for each core by default">;
def build_folder : Long<"build-folder", "<folder>", "Where records and a .cfg file's modules go; beside the file by default">;
def rebuild : Flag<["--"], "rebuild">, HelpText<"Compile the jobs that are up to date too">;
def list_jobs : Flag<["--"], "list-jobs">, HelpText<"Only print a command for each job">;
def compile_commands : Long<"compile-commands", "<file>", "Only write a compile_commands.json">;
def shard : Long<"shard", "<i>/<n>", "Take one of n shares of the jobs, counted from 1">;
def slurm : Long<"slurm", "<n>", "Run n shards as a Slurm job array, and wait">;
def independent : Flag<["--"], "independent-jobs">, Flags<[HelpHidden]>,
                  HelpText<"Do not scan the jobs: --slurm has found nothing to order or refuse">;
def Xsbatch : Separate<["-"], "Xsbatch">, MetaVarName<"<argument>">, HelpText<"Pass an argument to sbatch">;
}

let Group = DeveloperGroup in {
def time_report : Dash<"ftime-report", "Print the time of each step">;
def emit_ir : Dash<"emit-ir", "Print the IR as lowered, before any pass">;
def fcgl : Switch<"fcgl", "As -O0 if an output is named, and otherwise as -emit-ir">;
def print_all : Dash<"fspv-print-all", "Print the IR after each pass">;
def verify_each : Dash<"verify-each", "Check the syntax tree and the IR after each step">;
def right_to_left : Dash<"right-to-left", "Lower operands right to left, which must change no result">;
def verify : Dash<"verify", "Compare messages with the source's expected-error comments">;
def verify_EQ : CommaJoined<["-"], "verify=">, MetaVarName<"<prefix>,...">,
                HelpText<"Likewise, with these prefixes in place of 'expected'">;
}

let Group = NoEffectGroup, Flags = [HelpHidden], HelpText = "No effect" in {
foreach name = [
    "all-resources-bound", "all_resources_bound", "Cc", "disable-exception-handling",
    "disable-lifetime-markers", "disable-payload-qualifiers", "enable-lifetime-markers",
    "enable-payload-qualifiers", "export-shaders-only", "flegacy-resource-reservation",
    "force-zero-store-lifetimes", "Ges", "Gfa", "Gfp", "ignore-opt-semdefs", "Lx", "Ni", "No",
    "no-legacy-cbuf-layout", "nologo", "not_use_legacy_cbuf_load", "pack-prefix-stable",
    "pack_prefix_stable", "preserve-intermediate-values", "print-after-all", "print-before-all",
    "Qembed_debug", "Qkeep_reflect_in_dxil", "Qpdb_in_private", "Qsource_in_debug_module",
    "Qstrip_priv", "Qstrip_reflect_from_dxil", "Qstrip_rootsignature",
    "res-may-alias", "res_may_alias", "skip-serialization", "Zs", "Zsb", "Zss"] in
  def : Flag<Slash, name>;
foreach name = [
    "fassociative-math", "fdisable-loc-tracking", "fhonor-infinities", "fhonor-nans",
    "fnew-inlining-behavior", "fno-associative-math", "fno-honor-infinities", "fno-honor-nans",
    "fno-reciprocal-math", "fno-unsafe-math-optimizations", "fsigned-zeros",
    "fspv-fix-func-call-arguments", "funsafe-math-optimizations", "v", "verbose"] in
  def : Flag<["-"], name>;
foreach name = [
    "fconstexpr-backtrace-limit=", "fconstexpr-depth=", "fconstexpr-steps=",
    "fdiagnostics-show-category=", "flimited-precision=", "ftime-trace-granularity="] in
  def : Joined<["-"], name>;
foreach name = [
    "binding-table-define", "default-linkage", "exports", "ignore-semdef",
    "memdep-block-scan-limit", "opt-disable", "opt-enable", "override-semdef", "precise-output",
    "print-after", "print-before", "rootsig-define", "validator-version"] in
  def : Separate<Slash, name>;
foreach name = ["force-rootsig-ver", "force_rootsig_ver", "import-binding-table"] in
  def : JoinedOrSeparate<Slash, name>;
def : MultiArg<Slash, "opt-select", 2>;
}

let Group = RefusedGroup, Flags = [HelpHidden] in {
let HelpText = "it concerns DXIL containers, and a SPIR-V module is not one" in {
  foreach name = ["dumpbin", "extractrootsignature", "link", "Qstrip_reflect", "recompile"] in
    def : Flag<Slash, name>;
  foreach name = ["Frs", "Fsh"] in
    def : Separate<Slash, name>;
  foreach name = ["getprivate", "setprivate", "setrootsignature", "verifyrootsignature"] in
    def : JoinedOrSeparate<Slash, name>;
}
let HelpText = "it belongs to DXC's source rewriter, dxr" in
  foreach name = [
      "decl-global-cb", "extract-entry-uniforms", "global-extern-by-default", "keep-user-macro",
      "line-directive", "remove-unused-functions", "remove-unused-globals", "skip-fn-body",
      "skip-static", "unchanged"] in
    def : Flag<Slash, name>;
let HelpText = "it loads another compiler library" in
  foreach name = ["external", "external-fn"] in
    def : Separate<Slash, name>;
let HelpText = "use -ftime-report" in {
  def : Flag<["-"], "ftime-trace">;
  def : Joined<["-"], "ftime-trace=">;
  def : Flag<Slash, "Odump">;
}
def : JoinedOrSeparate<Slash, "Fd">,
      HelpText<"SPIR-V keeps debug information in the module; use -Zi or -fspv-debug">;
def : Switch<"Gec", "Direct3D 9 compatibility has no SPIR-V mapping">;
def : Dash<"metal", "only SPIR-V is generated">;
}
