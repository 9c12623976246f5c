/// Turns flags into the `Options` of the compiler's layers.
#include "FlagReader.h"

#include "hlslspv/Basic/Options.h"
#include "hlslspv/Frontend/Invocation.h"

using llvm::StringRef;
using llvm::opt::Arg;

namespace hlslspv {

static void readTarget(const FlagReader &Flags, TargetOptions &Target) {
  if (const Arg *A = Flags.last(OPT_T)) {
    if (auto Profile = ShaderProfile::parse(A->getValue()))
      Target.Profile = *Profile;
    else
      Flags.reject(*A, "a stage (vs, ps, cs, gs, hs, ds, ms, as or lib) and a "
                       "shader model that has it, as in ps_6_0 or ms_6_5");
  }
  if (const Arg *A = Flags.last(OPT_target_env)) {
    auto Name = [](const TargetEnv &Env) { return Env.Name; };
    if (auto Env = TargetEnv::parse(A->getValue()))
      Target.Env = *Env;
    else
      Flags.reject(
          *A, "one of " +
                  llvm::join(llvm::map_range(TargetEnv::all(), Name), ", "));
  }
  for (const Arg *A : Flags.Args.filtered(OPT_extension)) {
    StringRef Name = A->getValue();
    if (Name != "KHR" && !llvm::is_contained(knownExtensions(), Name))
      Flags.reject(*A, "one of KHR, " + llvm::join(knownExtensions(), ", "));
    Target.Extensions.push_back(Name.str());
  }
  Target.VulkanMemoryModel = Flags.has(OPT_memory_model);
  Target.MaximalReconvergence = Flags.has(OPT_reconvergence);
  if (const Arg *A = Flags.last(OPT_max_id)) {
    StringRef Digits = A->getValue();
    Digits.consume_front_insensitive("0x");
    if (Digits.getAsInteger(16, Target.MaxId))
      Flags.reject(*A, "a hexadecimal number up to FFFFFFFF");
  }
}

static void readLanguage(const FlagReader &Flags, Version Model,
                         LanguageOptions &Language) {
  Flags.choose(Flags.last(OPT_HV), Language.Version,
               {{"2016", HLSLVersion::HLSL2016},
                {"2017", HLSLVersion::HLSL2017},
                {"2018", HLSLVersion::HLSL2018},
                {"2021", HLSLVersion::HLSL2021},
                {"202x", HLSLVersion::HLSL202x}});
  Language.Enable16BitTypes = Flags.has(OPT_enable_16bit_types);
  Flags.require(OPT_enable_16bit_types,
                Model >= Version{6, 2} &&
                    Language.Version >= HLSLVersion::HLSL2018,
                "shader model 6.2 and HLSL 2018, or later ones");
  Language.DefaultRowMajor = Flags.has(OPT_Zpr);
  Flags.forbidTogether(OPT_Zpr, OPT_Zpc);
}

static void readLayout(const FlagReader &Flags, LayoutOptions &Layout) {
  Flags.forbidTogether(OPT_dx_layout, OPT_gl_layout);
  Layout.Buffers = Flags.has(OPT_dx_layout)       ? BufferLayout::DirectX
                   : Flags.has(OPT_gl_layout)     ? BufferLayout::OpenGL
                   : Flags.has(OPT_scalar_layout) ? BufferLayout::Scalar
                                                  : BufferLayout::Default;
  Layout.Portable = Flags.has(OPT_portable_layout);
  Layout.LegacyBufferMatrixOrder = Flags.has(OPT_legacy_matrix_order);
}

static std::optional<DescriptorSlot> readSlot(const FlagReader &Flags,
                                              FlagId Id) {
  const Arg *A = Flags.last(Id);
  if (!A)
    return std::nullopt;
  return DescriptorSlot{Flags.number(*A, 0), Flags.number(*A, 1)};
}

static BindingShift readShift(const FlagReader &Flags, const Arg &A) {
  BindingShift Shift{
      parseRegisterClass(A.getSpelling()[StringRef("-fvk-").size()]),
      Flags.number(A, 0)};
  if (StringRef(A.getValue(1)) != "all")
    Shift.Space = Flags.number(A, 1);
  return Shift;
}

static RegisterBinding readRegister(const FlagReader &Flags, const Arg &A) {
  StringRef Name = A.getValue(0);
  RegisterBinding Binding{parseRegisterClass(*A.getValue(0)),
                          0,
                          Flags.number(A, 1),
                          {Flags.number(A, 2), Flags.number(A, 3)}};
  if (!isDescriptorClass(Binding.Class) ||
      Name.drop_front().getAsInteger(10, Binding.Register))
    Flags.reject(A, "a b, s, t or u register, such as t5");
  return Binding;
}

static void readBindings(const FlagReader &Flags, BindingOptions &Bindings) {
  for (FlagId Shift : {OPT_b_shift, OPT_s_shift, OPT_t_shift, OPT_u_shift}) {
    Flags.forbidTogether(Shift, OPT_bind_register);
    for (const Arg *A : Flags.Args.filtered(Shift))
      Bindings.Shifts.push_back(readShift(Flags, *A));
  }
  for (const Arg *A : Flags.Args.filtered(OPT_bind_register))
    Bindings.Registers.push_back(readRegister(Flags, *A));
  Bindings.Globals = readSlot(Flags, OPT_bind_globals);
  Bindings.ResourceHeap = readSlot(Flags, OPT_bind_resource_heap);
  Bindings.SamplerHeap = readSlot(Flags, OPT_bind_sampler_heap);
  Bindings.CounterHeap = readSlot(Flags, OPT_bind_counter_heap);
  if (const Arg *A = Flags.last(OPT_auto_binding_space))
    Bindings.DefaultSpace = Flags.number(*A);
  Bindings.AutoShift = Flags.has(OPT_auto_shift);
  Bindings.FlattenResourceArrays = Flags.has(OPT_flatten_arrays);
  Bindings.Preserve = Flags.has(OPT_preserve_bindings);
  Bindings.DescriptorHeapExtension =
      Flags.Args.hasFlag(OPT_descriptor_heap, OPT_emulated_heap, false);
  Bindings.UnknownImageFormat = Flags.has(OPT_unknown_image_format);
}

static void readStageIO(const FlagReader &Flags, StageIOOptions &StageIO) {
  Flags.choose(Flags.last(OPT_stage_io_order), StageIO.AlphabeticalOrder,
               {{"decl", false}, {"alpha", true}});
  StageIO.PackSignature = Flags.has(OPT_pack_optimized);
  StageIO.Preserve = Flags.has(OPT_preserve_interface);
  StageIO.InvertY = Flags.has(OPT_invert_y);
  StageIO.DirectXPositionW = Flags.has(OPT_dx_position_w);
  StageIO.NonzeroBaseVertex = Flags.has(OPT_base_vertex);
  StageIO.NonzeroBaseInstance = Flags.has(OPT_base_instance);
  Flags.read(OPT_stage_io_link, StageIO.LinkFile);
}

static void readDebug(const FlagReader &Flags, DebugOptions &Debug) {
  enum : unsigned {
    File = 1,
    Source = 2 | File,
    Line = 4 | File,
    Tool = 8,
    Rich = 16 | Line,
    Vulkan = 32 | Rich,
  };
  unsigned Wanted = 0;
  if (Flags.has(OPT_Zi) && !Flags.has(OPT_debug))
    Wanted = Source | Line | Tool;
  for (const Arg *A : Flags.Args.filtered(OPT_debug)) {
    unsigned Parts = 0;
    Flags.choose(A, Parts,
                 {{"file", File},
                  {"source", Source},
                  {"line", Source | Line},
                  {"tool", Tool},
                  {"rich", Rich},
                  {"rich-with-source", Rich | Source},
                  {"vulkan", Vulkan},
                  {"vulkan-with-source", Vulkan | Source},
                  {"vulkan-with-source-test", Vulkan | Source}});
    Wanted |= Parts;
  }
  if (Flags.has(OPT_strip_debug))
    return;
  auto Wants = [&](unsigned Part) { return (Wanted & Part) == Part; };
  Debug = {Wants(File), Wants(Source), Wants(Line),
           Wants(Tool), Wants(Rich),   Wants(Vulkan)};
  if (!Debug.any())
    return;
  llvm::ListSeparator Space(" ");
  for (const Arg *A : Flags.Args)
    Debug.CommandLine += StringRef(Space).str() + A->getAsString(Flags.Args);
}

static void readOptimization(const FlagReader &Flags, Version Model,
                             OptimizationOptions &Optimization) {
  if (const Arg *A = Flags.Args.getLastArg(OPT_O0, OPT_O1, OPT_O2, OPT_O3))
    Optimization.Level = A->getOption().getName().back() - '0';
  if (Flags.has(OPT_Oconfig)) {
    for (FlagId Level : {OPT_O0, OPT_O1, OPT_O2, OPT_O3})
      Flags.forbidTogether(OPT_Oconfig, Level);
    if (Flags.Args.hasMultipleArgs(OPT_Oconfig))
      Flags.Diags.report({}, diag::err_flag_repeated, "-Oconfig");
    Optimization.SpirvOptFlags = Flags.Args.getAllArgValues(OPT_Oconfig);
    Optimization.Level = 0;
  }
  Optimization.IEEEStrict = Flags.has(OPT_Gis);
  Optimization.FiniteMathOnly =
      Flags.Args.hasFlag(OPT_finite_math, OPT_no_finite_math, false);
  Optimization.ReduceLoadSize = Flags.has(OPT_reduce_load_size);
  Flags.choose(Flags.last(OPT_denorm), Optimization.Denormals,
               {{"any", DenormalMode::Any},
                {"preserve", DenormalMode::Preserve},
                {"ftz", DenormalMode::FlushToZero}});
  Flags.require(OPT_denorm, Model >= Version{6, 2},
                "shader model 6.2 or later");
}

void readCodeFlags(const FlagReader &Flags, Options &Opts) {
  Flags.read(OPT_E, Opts.EntryPoint);
  if (Opts.EntryPoint.empty())
    Opts.EntryPoint = "main";
  Flags.read(OPT_entrypoint_name, Opts.SpirvEntryPoint);
  Opts.ReflectDecorations = Flags.has(OPT_reflect);
  readTarget(Flags, Opts.Target);
  readLanguage(Flags, Opts.Target.Profile.Model, Opts.Language);
  readLayout(Flags, Opts.Layout);
  readBindings(Flags, Opts.Bindings);
  readStageIO(Flags, Opts.StageIO);
  readDebug(Flags, Opts.Debug);
  readOptimization(Flags, Opts.Target.Profile.Model, Opts.Optimization);
  Opts.Developer.VerifyEach = Flags.has(OPT_verify_each);
  Opts.Developer.RightToLeft = Flags.has(OPT_right_to_left);
  Opts.Developer.PrintAll = Flags.has(OPT_print_all);
  Opts.Developer.TimeReport = Flags.has(OPT_time_report);
}

} // namespace hlslspv
