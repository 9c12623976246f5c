/// Lowers global resources and uniforms.
#include "Resource.h"

#include "Binding.h"
#include "BufferType.h"
#include "InlineSpirv/InlineSpirv.h"
#include "Language/Type.h"
#include "Language/Variable.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Uniforms.h"
#include "hlslspv/Basic/Diagnostics/Resources.h"

#include "clang/AST/DeclCXX.h"
#include <deque>

using namespace clang;

namespace hlslspv::lower {

using ir::BufferKind;

/// Each use of a split variable gathers all its parts.
static constexpr unsigned MaxSplitResources = 4096;

namespace {

/// What becomes one variable.
struct Resource {
  ir::ResourceBinding *Record;
  /// Null for a block of Members.
  QualType Type = {};
  /// Set for a block, and where an attribute decides the kind of buffer.
  std::optional<BufferKind> Kind = {};
  std::vector<const VarDecl *> Members = {};
  ir::GlobalVariable *Global = nullptr;
  /// The variable whose inline SPIR-V attributes apply, if any.
  const VarDecl *Declared = nullptr;
  /// Whether it is one of the parts of a split variable.
  bool IsPart = false;
};

/// Where a global variable is found.
struct Uniform {
  enum FormKind : uint8_t {
    Whole,   ///< It is the resource.
    Content, ///< It is the struct inside the resource.
    Member,  ///< It is member Index of the block.
    Split,   ///< Its parts are the resources from the first on.
    Invalid,
  };
  FormKind Form = Invalid;
  unsigned First = 0;
  unsigned Index = 0;
};

struct ResourceState {
  std::deque<Resource> Resources;
  llvm::DenseMap<const Decl *, Uniform> Uniforms;
};

class Declarer {
public:
  explicit Declarer(ModuleContext &Ctx)
      : Ctx(Ctx), State(Ctx.state<ResourceState>()) {}

  /// Data goes to \p Block, or to `$Globals` if that is null.
  void declareAll(const DeclContext &Scope,
                  std::vector<const VarDecl *> *Block);
  void finish();

private:
  unsigned add(Resource R);
  unsigned addBlock(StringRef Name, SourceLocation Loc, BufferKind Kind);
  void addMember(unsigned Block, const VarDecl &Variable);
  void declareBlock(const HLSLBufferDecl &Buffer);
  void declareVariable(const VarDecl &Variable,
                       std::vector<const VarDecl *> *Block);
  void declareWithoutDescriptor(const VarDecl &Variable, BufferKind Kind);
  void declareInlineResource(const VarDecl &Variable);
  void declareResource(const VarDecl &Variable);
  void declareParts(const ValueDecl &Owner, QualType T, const std::string &Name,
                    uint32_t &Offset);

  ModuleContext &Ctx;
  ResourceState &State;
  std::optional<unsigned> Globals;
  bool HasSplitStruct = false;
};

} // namespace

static SourceLocation locationOf(const ir::ResourceBinding &Record) {
  return SourceLocation::getFromRawEncoding(Record.Loc.Raw);
}

/// The descriptors in an array of resources; 1 if it has no size.
static uint32_t descriptorCount(const ASTContext &AST, QualType T) {
  const ConstantArrayType *Array = AST.getAsConstantArrayType(T);
  return Array ? AST.getConstantArrayElementCount(Array) : 1;
}

/// Whether each element or field of \p T is a variable of its own.
static bool isSplit(ModuleContext &Ctx, QualType T) {
  if (getStruct(Ctx.AST.getBaseElementType(T)))
    return true;
  return Ctx.Opts.Bindings.FlattenResourceArrays && T->isConstantArrayType();
}

static std::optional<BufferKind> shaderRecordKind(const Decl &D) {
  if (hasAttribute(&D, AttrKind::VkShaderRecordEXT))
    return BufferKind::ShaderRecordKHR;
  if (hasAttribute(&D, AttrKind::VkShaderRecordNV))
    return BufferKind::ShaderRecordNV;
  return std::nullopt;
}

/// Gives the record of \p R its type, which also checks a buffer's members.
static void describe(ModuleContext &Ctx, Resource &R) {
  ir::ResourceBinding &Record = *R.Record;
  if (Record.DeclaredType)
    return;
  const ObjectInfo Object = R.Type.isNull() ? ObjectInfo() : objectInfo(R.Type);
  if (!R.Kind)
    Record.DeclaredType = lowerType(Ctx, R.Type);
  else if (R.Type.isNull())
    Record.DeclaredType = lowerBlockType(Ctx, *R.Kind, Record.Name,
                                         locationOf(Record), R.Members);
  else
    Record.DeclaredType =
        lowerStructBufferType(Ctx, *R.Kind, Object ? Object.Element : R.Type);
  if (!R.Type.isNull())
    Record.TypeName = Ctx.M.save(
        getTypeName(Ctx.AST.getBaseElementType(R.Type).getUnqualifiedType()));
}

static ir::GlobalVariable *variableOf(ModuleContext &Ctx, Resource &R) {
  if (R.Global)
    return R.Global;
  describe(Ctx, R);
  ir::ResourceBinding &Record = *R.Record;
  const bool IsObject = !R.Type.isNull() && isObjectType(R.Type);
  R.Global = createResourceVariable(
      Ctx, Record, IsObject ? lowerType(Ctx, R.Type) : Record.DeclaredType);
  if (R.Declared)
    applyInlineAttributes(Ctx, *R.Declared, R.Global->Decorations);
  const ObjectInfo Object =
      R.Type.isNull() ? ObjectInfo()
                      : objectInfo(Ctx.AST.getBaseElementType(R.Type));
  if (Object && Object->isWritable())
    Record.IsCoherent |= noteVolatile(Ctx.M, R.Global, R.Type);
  return R.Global;
}

unsigned Declarer::add(Resource R) {
  State.Resources.push_back(std::move(R));
  return State.Resources.size() - 1;
}

unsigned Declarer::addBlock(StringRef Name, SourceLocation Loc,
                            BufferKind Kind) {
  ir::ResourceBinding &Record = Ctx.M.createBinding();
  Record.Name = Ctx.M.save(Name);
  Record.Loc = toLocation(Loc);
  Record.IsGlobals = Kind == BufferKind::Globals;
  Record.TypeName = Kind == BufferKind::TBuffer ? "tbuffer" : "cbuffer";
  if (Kind == BufferKind::TBuffer || Kind == BufferKind::CBuffer)
    Record.UserType = Record.TypeName;
  if (Kind == BufferKind::TBuffer)
    Record.Class = RegisterClass::ShaderResource;
  else if (Kind == BufferKind::CBuffer || Record.IsGlobals)
    Record.Class = RegisterClass::ConstantBuffer;
  return add({&Record, QualType(), Kind});
}

void Declarer::addMember(unsigned Block, const VarDecl &Variable) {
  Resource &R = State.Resources[Block];
  State.Uniforms[&Variable] = {Uniform::Member, Block,
                               static_cast<unsigned>(R.Members.size())};
  R.Members.push_back(&Variable);
}

void Declarer::declareBlock(const HLSLBufferDecl &Buffer) {
  // The resources inside a cbuffer are bound before it.
  std::vector<const VarDecl *> Members;
  declareAll(Buffer, &Members);
  const std::optional<BufferKind> Special = shaderRecordKind(Buffer);
  if (Members.empty())
    return;

  const unsigned Block =
      addBlock(Buffer.getName(), Buffer.getLocation(),
               Special.value_or(Buffer.isCBuffer() ? BufferKind::CBuffer
                                                   : BufferKind::TBuffer));
  readPlacement(Buffer, *State.Resources[Block].Record);
  for (const VarDecl *Member : Members)
    addMember(Block, *Member);
}

void Declarer::declareWithoutDescriptor(const VarDecl &Variable,
                                        BufferKind Kind) {
  const QualType T = Variable.getType();
  const bool IsHandle = objectInfo(T).is(ObjectKind::ConstantBuffer);
  ir::ResourceBinding &Record = Ctx.M.createBinding();
  Record.Name = Ctx.M.save(Variable.getName());
  Record.Loc = toLocation(Variable.getLocation());
  State.Uniforms[&Variable] = {IsHandle ? Uniform::Whole : Uniform::Content,
                               add({&Record, T, Kind})};
}

/// Adds a resource for each leaf of \p T, which is \p Owner or inside it.
void Declarer::declareParts(const ValueDecl &Owner, QualType T,
                            const std::string &Name, uint32_t &Offset) {
  if (!isSplit(Ctx, T)) {
    ir::ResourceBinding &Record =
        bindingForType(Ctx, Name, T, Owner.getLocation());
    readResourceAttributes(Owner, Ctx, Record);
    if (Offset != 0)
      Record.PartOffset = Offset;
    Offset += descriptorCount(Ctx.AST, T);
    add({&Record, T});
  } else if (T->isConstantArrayType()) {
    // An array of arrays is numbered as one array.
    for (uint32_t I = 0, Count = descriptorCount(Ctx.AST, T); I != Count; ++I)
      declareParts(Owner, Ctx.AST.getBaseElementType(T),
                   Name + "[" + std::to_string(I) + "]", Offset);
  } else {
    HasSplitStruct = true;
    for (const auto &[Member, Field] : getParts(*getStruct(T)))
      declareParts(Field ? *Field : Owner, Member,
                   Field ? Name + "." + Field->getName().str() : Name, Offset);
  }
}

void Declarer::declareResource(const VarDecl &Variable) {
  const QualType T = Variable.getType();
  const bool IsSplit = isSplit(Ctx, T);
  if (IsSplit && (T->isIncompleteArrayType() ||
                  getFlattenedCount(T) > MaxSplitResources)) {
    Ctx.report(Variable.getLocation(), diag::err_too_many_resources)
        << &Variable << MaxSplitResources;
    return;
  }
  const unsigned First = State.Resources.size();
  uint32_t Count = 0;
  declareParts(Variable, T, Variable.getName().str(), Count);
  State.Uniforms[&Variable] = {IsSplit ? Uniform::Split : Uniform::Whole,
                               First};
  for (Resource &Part : llvm::drop_begin(State.Resources, First)) {
    Part.Declared = &Variable;
    readPlacement(Variable, *Part.Record);
    Part.IsPart = IsSplit;
    if (getStruct(Ctx.AST.getBaseElementType(T)))
      Part.Record->IsUnshifted = true;
    Part.Record->IsCoherent |= isGloballyCoherent(Variable);
    for (auto *Number : {&Part.Record->Register, &Part.Record->ExplicitCounter})
      if (*Number)
        **Number += Part.Record->PartOffset.value_or(0);
    if (IsSplit && !Part.Record->PartOffset)
      Part.Record->Count = Count;
  }
}

void Declarer::declareInlineResource(const VarDecl &Variable) {
  ir::ResourceBinding &Record = Ctx.M.createBinding();
  Record.Name = Ctx.M.save(Variable.getName());
  Record.Loc = toLocation(Variable.getLocation());
  Record.Class = RegisterClass::ShaderResource;
  Record.IsUnshifted = true;
  readPlacement(Variable, Record);
  Resource R{&Record, Variable.getType()};
  R.Declared = &Variable;
  State.Uniforms[&Variable] = {Uniform::Whole, add(R)};
}

void Declarer::declareVariable(const VarDecl &Variable,
                               std::vector<const VarDecl *> *Block) {
  // As in DXC, it takes up bytes in its cbuffer, though they are never read.
  if (Block && hasAttribute(&Variable, AttrKind::GroupShared))
    return Block->push_back(&Variable);
  if (!isSuppliedByHost(Variable))
    return;
  State.Uniforms[&Variable] = {};
  if (hasAttribute(&Variable, AttrKind::VkPushConstant))
    return declareWithoutDescriptor(Variable, BufferKind::PushConstant);
  if (const std::optional<BufferKind> Kind = shaderRecordKind(Variable))
    return declareWithoutDescriptor(Variable, *Kind);
  if (containsResource(Variable.getType()))
    return declareResource(Variable);
  if (isInlineSpirvResource(Ctx, Variable))
    return declareInlineResource(Variable);
  if (Block)
    return Block->push_back(&Variable);
  if (!Globals)
    Globals = addBlock("$Globals", Variable.getLocation(), BufferKind::Globals);
  addMember(*Globals, Variable);
}

void Declarer::declareAll(const DeclContext &Scope,
                          std::vector<const VarDecl *> *Block) {
  for (const Decl *D : Scope.decls()) {
    if (const auto *Variable = dyn_cast<VarDecl>(D))
      declareVariable(*Variable, Block);
    else if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(D))
      declareBlock(*Buffer);
    else if (const auto *Namespace = dyn_cast<NamespaceDecl>(D))
      declareAll(*Namespace, Block);
  }
}

static bool isSubpassInput(const ASTContext &AST, const Resource &R) {
  return !R.Type.isNull() && objectInfo(AST.getBaseElementType(R.Type))
                                 .is(ObjectKind::SubpassInput);
}

/// Whether DXC keeps \p R, unused, under -fspv-preserve-bindings.
static bool isPreservable(const ModuleContext &Ctx, const Resource &R) {
  if (R.Record->Class == RegisterClass::None || R.IsPart)
    return false;
  return !isSubpassInput(Ctx.AST, R) ||
         Ctx.Opts.Target.Profile.Stage == ShaderStage::Pixel;
}

void Declarer::finish() {
  auto IsPlaced = [](const VarDecl *Member) {
    return getPackOffset(Member) || getRegister(Member);
  };
  for (Resource &R : State.Resources) {
    // In DXC, one struct of resources makes every array take a run of numbers.
    if (HasSplitStruct && !R.Type.isNull() && R.Record->Count == 1)
      R.Record->Count = descriptorCount(Ctx.AST, R.Type);
    if (Ctx.Opts.Bindings.Preserve && isPreservable(Ctx, R))
      variableOf(Ctx, R)->Preserved = true;
    // Bad offsets are errors even in a buffer that is not used.
    if (Ctx.Opts.Layout.DescribeUnused || llvm::any_of(R.Members, IsPlaced))
      describe(Ctx, R);
  }
}

void declareResources(ModuleContext &Ctx, const TranslationUnitDecl &Unit) {
  Declarer Declarations(Ctx);
  Declarations.declareAll(Unit, nullptr);
  Declarations.finish();
}

/// The value of type \p T that the resources from \p Next on make up.
static ir::Value *joinParts(FunctionContext &Ctx, QualType T, unsigned &Next) {
  if (!isSplit(Ctx.Mod, T))
    return Ctx.B.load(
        variableOf(Ctx.Mod, Ctx.Mod.state<ResourceState>().Resources[Next++]));
  llvm::SmallVector<ir::Value *> Parts;
  if (const auto *Array = Ctx.Mod.AST.getAsConstantArrayType(T))
    for (uint64_t I = 0; I != Array->getZExtSize(); ++I)
      Parts.push_back(joinParts(Ctx, Array->getElementType(), Next));
  else
    for (const StructPart &Part : getParts(*getStruct(T)))
      Parts.push_back(joinParts(Ctx, Part.Type, Next));
  return Ctx.B.construct(lowerType(Ctx.Mod, T), Parts);
}

EvalInfo lowerUniformRef(FunctionContext &Ctx, const VarDecl &Variable) {
  auto &State = Ctx.Mod.state<ResourceState>();
  Uniform Place = State.Uniforms.lookup(Variable.getFirstDecl());
  const QualType T = Variable.getType();
  if (Place.Form == Uniform::Invalid) {
    if (!Ctx.Mod.Diags.hasErrors())
      Ctx.report(Ctx.location(), diag::err_variable_without_storage)
          << &Variable;
    return EvalInfo::pointer(Ctx.B.variable(lowerType(Ctx.Mod, T)));
  }
  if (Place.Form == Uniform::Split) {
    ir::Value *Copy = Ctx.B.variable(lowerType(Ctx.Mod, T));
    Ctx.B.store(Copy, joinParts(Ctx, T, Place.First));
    return EvalInfo::pointer(Copy);
  }

  Resource &R = State.Resources[Place.First];
  // As in DXC, an array needs none.
  if (!R.Record->InputAttachment && !T->isArrayType() &&
      isSubpassInput(Ctx.Mod.AST, R))
    Ctx.report(Ctx.location(), diag::err_missing_attachment_index) << &Variable;
  ir::Value *Pointer = variableOf(Ctx.Mod, R);
  if (Place.Form != Uniform::Whole)
    Pointer = Ctx.B.bufferData(Ctx.B.load(Pointer));
  if (Place.Form == Uniform::Member)
    Pointer = Ctx.B.memberPointer(Pointer, Place.Index);
  return EvalInfo::pointer(Pointer);
}

} // namespace hlslspv::lower
