/// Reads a module's entry point, resources and vertex inputs.
#include "Shader.h"

#include "Failure.h"

#include <spirv-tools/libspirv.h>

#include <cstring>

using llvm::ArrayRef;
using llvm::StringRef;
using spv::Op;

namespace hlslspv::run {
namespace {

constexpr size_t HeaderWords = 5;

/// An instruction that defines an id, with what is said about that id.
struct Definition {
  Op Opcode = Op::OpNop;
  ArrayRef<uint32_t> Operands;
  StringRef Name;
  std::optional<uint32_t> Set, Binding, Location;
  bool IsBufferBlock = false;
};

StringRef stringAt(ArrayRef<uint32_t> Words) {
  return reinterpret_cast<const char *>(Words.data());
}

/// Drivers do not check their input, and the reader below relies on it too.
void validate(const Shader &S) {
  spv_context Context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
  spv_validator_options Options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetSkipBlockLayout(Options, true);
  spv_const_binary_t Binary{S.Words.data(), S.Words.size()};
  spv_diagnostic Diagnostic = nullptr;
  if (spvValidateWithOptions(Context, Options, &Binary, &Diagnostic))
    failAt(S.Path, llvm::Twine("invalid SPIR-V: ") +
                       (Diagnostic ? Diagnostic->error : "unknown cause"));
  spvDiagnosticDestroy(Diagnostic);
  spvValidatorOptionsDestroy(Options);
  spvContextDestroy(Context);
}

class Reader {
public:
  explicit Reader(Shader &S) : S(S), Ids(S.Words[3]) {}

  void read() {
    for (auto Rest = ArrayRef(S.Words).drop_front(HeaderWords);
         !Rest.empty();) {
      uint32_t Length = Rest[0] >> spv::WordCountShift;
      readInstruction(static_cast<Op>(Rest[0] & spv::OpCodeMask),
                      Rest.slice(1, Length - 1));
      Rest = Rest.drop_front(Length);
    }
    if (S.EntryPoint.empty())
      failAt(S.Path, "the module has no entry point");
  }

private:
  void readInstruction(Op Opcode, ArrayRef<uint32_t> Operands) {
    switch (Opcode) {
    case Op::OpExtension:
      S.Extensions.push_back(stringAt(Operands).str());
      break;
    case Op::OpEntryPoint:
      if (!S.EntryPoint.empty())
        failAt(S.Path, "the module has more than one entry point");
      S.Stage = stageOf(static_cast<spv::ExecutionModel>(Operands[0]));
      S.EntryPoint = stringAt(Operands.drop_front(2));
      break;
    case Op::OpName:
      Ids[Operands[0]].Name = stringAt(Operands.drop_front());
      break;
    case Op::OpDecorate:
      readDecoration(Ids[Operands[0]], Operands.drop_front());
      break;
    case Op::OpTypeInt:
    case Op::OpTypeFloat:
    case Op::OpTypeVector:
    case Op::OpTypeMatrix:
    case Op::OpTypeImage:
    case Op::OpTypeSampler:
    case Op::OpTypeSampledImage:
    case Op::OpTypeArray:
    case Op::OpTypeRuntimeArray:
    case Op::OpTypeStruct:
    case Op::OpTypePointer:
    case Op::OpTypeAccelerationStructureKHR:
      Ids[Operands[0]].Opcode = Opcode;
      Ids[Operands[0]].Operands = Operands.drop_front();
      break;
    case Op::OpConstant:
      Ids[Operands[1]].Operands = Operands.drop_front(2);
      break;
    case Op::OpVariable:
      readVariable(Ids[Operands[1]], Ids[Operands[0]].Operands[1],
                   static_cast<spv::StorageClass>(Operands[2]));
      break;
    default:
      break;
    }
  }

  VkShaderStageFlagBits stageOf(spv::ExecutionModel Model) const {
    using enum spv::ExecutionModel;
    switch (Model) {
    case Vertex:
      return VK_SHADER_STAGE_VERTEX_BIT;
    case TessellationControl:
      return VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
    case TessellationEvaluation:
      return VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
    case Geometry:
      return VK_SHADER_STAGE_GEOMETRY_BIT;
    case Fragment:
      return VK_SHADER_STAGE_FRAGMENT_BIT;
    case GLCompute:
      return VK_SHADER_STAGE_COMPUTE_BIT;
    case TaskEXT:
      return VK_SHADER_STAGE_TASK_BIT_EXT;
    case MeshEXT:
      return VK_SHADER_STAGE_MESH_BIT_EXT;
    default:
      failAt(S.Path, "only compute and graphics stages can be run");
    }
  }

  static void readDecoration(Definition &Target, ArrayRef<uint32_t> Operands) {
    auto Kind = static_cast<spv::Decoration>(Operands[0]);
    if (Kind == spv::Decoration::DescriptorSet)
      Target.Set = Operands[1];
    else if (Kind == spv::Decoration::Binding)
      Target.Binding = Operands[1];
    else if (Kind == spv::Decoration::Location)
      Target.Location = Operands[1];
    else if (Kind == spv::Decoration::BufferBlock)
      Target.IsBufferBlock = true;
  }

  void readVariable(const Definition &Variable, uint32_t TypeId,
                    spv::StorageClass Class) {
    if (Class == spv::StorageClass::PushConstant)
      S.UsesPushConstants = true;
    else if (Variable.Binding)
      readResource(Variable, &Ids[TypeId], Class);
    else if (Class == spv::StorageClass::Input && Variable.Location &&
             S.Stage == VK_SHADER_STAGE_VERTEX_BIT)
      readInput(Variable, &Ids[TypeId]);
  }

  static ScalarType scalarType(const Definition &Type) {
    unsigned Size = Type.Operands[0] / 8;
    if (Type.Opcode == Op::OpTypeFloat)
      return {ScalarType::Float, Size};
    return {Type.Operands[1] ? ScalarType::Signed : ScalarType::Unsigned, Size};
  }

  const Definition *elementOf(const Definition *Type) const {
    return &Ids[Type->Operands[0]];
  }

  uint32_t arrayLength(const Definition *Type) const {
    ArrayRef<uint32_t> Length = Ids[Type->Operands[1]].Operands;
    if (Length.empty())
      failAt(S.Path, "an array's length is a specialization constant");
    return Length[0];
  }

  void readInput(const Definition &Variable, const Definition *Type) {
    StringRef Semantic = Variable.Name;
    Semantic.consume_front("in.var.");
    VertexInput Input{Semantic.str(), *Variable.Location};
    for (; Type->Opcode != Op::OpTypeInt && Type->Opcode != Op::OpTypeFloat;
         Type = elementOf(Type)) {
      if (Type->Opcode == Op::OpTypeArray)
        Input.Locations *= arrayLength(Type);
      else if (Type->Opcode == Op::OpTypeMatrix)
        Input.Locations *= Type->Operands[1];
      else if (Type->Opcode == Op::OpTypeVector)
        Input.Channels = Type->Operands[1];
      else
        failAt(S.Path, "the input '" + Semantic + "' has an unsupported type");
    }
    Input.Type = scalarType(*Type);
    S.Inputs.push_back(Input);
  }

  void readResource(const Definition &Variable, const Definition *Type,
                    spv::StorageClass Class) {
    ShaderResource R{Variable.Name.str(), Variable.Set.value_or(0),
                     *Variable.Binding};
    for (; Type->Opcode == Op::OpTypeArray ||
           Type->Opcode == Op::OpTypeRuntimeArray;
         Type = elementOf(Type)) {
      R.Count *= Type->Opcode == Op::OpTypeArray ? arrayLength(Type) : 0;
    }
    switch (Type->Opcode) {
    case Op::OpTypeSampler:
      R.Type = VK_DESCRIPTOR_TYPE_SAMPLER;
      break;
    case Op::OpTypeAccelerationStructureKHR:
      R.Type = VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR;
      break;
    case Op::OpTypeSampledImage:
      readImage(R, elementOf(Type)->Operands);
      R.Type = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
      break;
    case Op::OpTypeImage:
      readImage(R, Type->Operands);
      break;
    default:
      if (Class == spv::StorageClass::Uniform && !Type->IsBufferBlock)
        R.Type = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    }
    S.Resources.push_back(R);
  }

  void readImage(ShaderResource &R, ArrayRef<uint32_t> Operands) const {
    bool IsArrayed = Operands[3];
    bool IsStorage = Operands[5] == 2;
    R.Sampled = scalarType(Ids[Operands[0]]);
    R.Format = static_cast<spv::ImageFormat>(Operands[6]);
    R.Type = IsStorage ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                       : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    switch (static_cast<spv::Dim>(Operands[1])) {
    case spv::Dim::Dim1D:
      R.View = IsArrayed ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D;
      break;
    case spv::Dim::Dim2D:
      R.View = IsArrayed ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
      break;
    case spv::Dim::Dim3D:
      R.View = VK_IMAGE_VIEW_TYPE_3D;
      break;
    case spv::Dim::Cube:
      R.View =
          IsArrayed ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE;
      break;
    case spv::Dim::Buffer:
      R.Type = IsStorage ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER
                         : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
      break;
    default:
      R.Type = VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
    }
  }

  Shader &S;
  std::vector<Definition> Ids;
};

} // namespace

bool Shader::isModule(StringRef Bytes) {
  return Bytes.starts_with("\x03\x02\x23\x07");
}

Shader Shader::read(StringRef Path, StringRef Bytes) {
  Shader S{Path.str(), std::vector<uint32_t>(Bytes.size() / sizeof(uint32_t))};
  std::memcpy(S.Words.data(), Bytes.data(), S.Words.size() * sizeof(uint32_t));
  validate(S);
  Reader(S).read();
  return S;
}

} // namespace hlslspv::run
