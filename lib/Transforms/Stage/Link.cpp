/// Matches inputs with the previous stage's outputs, register by register.

#include "Link.h"

#include "Locations.h"
#include "PreviousStage.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Transforms/StageInterface.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

/// An output of the previous stage, and what this stage has made of it.
struct Output : PreviousOutput {
  stage::Semantic Name;
  /// The indices of its registers are those from First up to End.
  uint64_t First = 0;
  uint64_t End = 0;
  /// A field of its type, whose variable receives it.
  std::optional<Field> Receiver = {};
  /// The first input that reads it.
  const Field *Reader = nullptr;
};

/// Where one of an input's registers comes from.
struct Match {
  /// Null if the previous stage does not write it.
  Output *From;
  unsigned Register;
  /// As the input has it.
  const Type *Ty;
};

class Linker {
public:
  Linker(Module &M, PassContext &Ctx, llvm::ArrayRef<PreviousOutput> Previous,
         llvm::function_ref<void(Field &)> Declare);

  /// Gives \p F a variable, if one output is all that it reads, as it is.
  bool linkWhole(Field &F);
  void linkRegisters(Field &F);
  llvm::ArrayRef<const Field *> receivers() const { return Receivers; }

private:
  uint64_t firstIndex(const Field &F) const {
    return HasShapes ? F.SemanticIndex : F.Name.Index;
  }
  llvm::ArrayRef<StorageMember> registersOf(DeclaredType T) {
    return Registers.repack(T).Members;
  }
  Output *find(const Field &F, uint64_t Index);
  std::vector<Match> match(const Field &F);
  std::string typeName(const Match &Found);
  bool connects(const Match &Found) {
    return Found.From && typeName(Found) == hlslTypeName(Found.Ty);
  }
  void reportMismatch(const Field &F, const Match &Found, uint64_t Position);
  void checkLocation(const Field &F, const Output &From, unsigned Register);
  void checkInterpolation(const Field &F, const Output &From);
  void receive(Output &From, const Field &Reader, DeclaredType T);

  Module &M;
  PassContext &Ctx;
  llvm::function_ref<void(Field &)> Declare;
  Repacker Registers = makeRegisterRepacker(M);
  std::vector<Output> Outputs;
  std::vector<const Field *> Receivers;
  /// Without them, registers cannot be counted, and the members of a struct
  /// that inherit its semantic are numbered one by one.
  bool HasShapes = true;
};

/// Whether the matrices in two types of one name are in the same order.
bool haveSameMatrices(DeclaredType A, DeclaredType B) {
  const auto *Struct = dyn_cast<StructType>(A.Ty->withoutArrays());
  if (!Struct)
    return A.Matrix == B.Matrix;
  return llvm::equal(Struct->members(),
                     cast<StructType>(B.Ty->withoutArrays())->members(),
                     haveSameMatrices);
}

} // namespace

Linker::Linker(Module &M, PassContext &Ctx,
               llvm::ArrayRef<PreviousOutput> Previous,
               llvm::function_ref<void(Field &)> Declare)
    : M(M), Ctx(Ctx), Declare(Declare) {
  for (const PreviousOutput &Written : Previous) {
    Output &O = Outputs.emplace_back(Output{Written, {}});
    O.Name = Semantic::parse(M.save(O.Semantic));
    HasShapes &= O.SemanticIndex.has_value();
    // What no device could pass is not worth splitting.
    if (O.Shape && countRegisters(*O.Shape) > limits::StageFields)
      O.Shape.reset();
    O.First = O.SemanticIndex.value_or(O.Name.Index);
    O.End = O.First + (O.Shape ? registersOf(*O.Shape).size() : 1);
  }
}

/// The output with a register of \p F's semantic and \p Index. Where several
/// overlap, which D3D forbids, it is the one that starts last.
Output *Linker::find(const Field &F, uint64_t Index) {
  Output *Found = nullptr;
  for (Output &O : Outputs)
    if (O.PerPatch == isPerPatch(F.At) && O.First <= Index && Index < O.End &&
        O.Name.Name.equals_insensitive(F.Name.Name) &&
        (!Found || Found->First <= O.First))
      Found = &O;
  return Found;
}

std::vector<Match> Linker::match(const Field &F) {
  std::vector<Match> Matches;
  auto Add = [&](const Type *Ty) {
    const uint64_t Index = firstIndex(F) + Matches.size();
    Output *From = find(F, Index);
    Matches.push_back(
        {From, From ? static_cast<unsigned>(Index - From->First) : 0, Ty});
  };
  if (countRegisters(F.declaredType()) > limits::StageFields)
    Add(F.Ty);
  else
    for (const StorageMember &Register : registersOf(F.declaredType()))
      Add(Register.Ty);
  return Matches;
}

/// That of the register as the previous stage writes it.
std::string Linker::typeName(const Match &Found) {
  const Output &From = *Found.From;
  return From.Shape ? hlslTypeName(registersOf(*From.Shape)[Found.Register].Ty)
                    : From.TypeName;
}

void Linker::reportMismatch(const Field &F, const Match &Found,
                            uint64_t Position) {
  const uint64_t Index = firstIndex(F) + Position;
  const std::string Text = Index == F.Name.Index
                               ? F.Name.Text
                               : (F.Name.Name + llvm::Twine(Index)).str();
  const std::string &File = Ctx.Opts.StageIO.LinkFile;
  if (Found.From)
    Ctx.Diags.report(F.Attributes.Loc, diag::err_link_type, Text,
                     hlslTypeName(Found.Ty), typeName(Found));
  else
    Ctx.Diags.report(F.Attributes.Loc, diag::err_link_missing, File, Text);
  if (!HasShapes)
    Ctx.Diags.report(F.Attributes.Loc, diag::note_link_without_shapes, File);
}

void Linker::checkLocation(const Field &F, const Output &From,
                           unsigned Register) {
  const StageAttributes &A = F.Attributes;
  uint64_t Location = From.Location;
  if (From.Shape)
    for (const StorageMember &Earlier :
         registersOf(*From.Shape).take_front(Register))
      Location += countLocations(Earlier.Ty);
  if (A.ExplicitLocation && *A.ExplicitLocation != Location)
    Ctx.Diags.report(A.Loc, diag::err_link_location, F.Name.Text,
                     *A.ExplicitLocation, Location);
}

/// A variable has one set of decorations for all the inputs that read it.
void Linker::checkInterpolation(const Field &F, const Output &From) {
  auto NeedsFlat = [](const StorageMember &Register) {
    const Type *Scalar = Register.Ty->scalar();
    return Scalar->isInt() || Scalar->width() == 64;
  };
  const bool Agrees = haveSameModifiers(F, *From.Reader);
  if (Agrees && (isFlat(F) || !From.Shape ||
                 llvm::none_of(registersOf(*From.Shape), NeedsFlat)))
    return;
  Ctx.Diags.report(F.Attributes.Loc, diag::err_link_part_interpolation,
                   F.Name.Text, From.TypeName, From.Semantic);
  if (!Agrees)
    Ctx.Diags.report(From.Reader->Attributes.Loc, diag::note_stage_other);
}

/// Declares the variable of \p From, with the modifiers of \p Reader.
void Linker::receive(Output &From, const Field &Reader, DeclaredType T) {
  assert(!From.Reader && "a location has one variable");
  From.Reader = &Reader;
  Field &Own = From.Receiver.emplace(Reader);
  if (T.Ty != Reader.Ty || From.First != firstIndex(Reader)) {
    Own.Name = From.Name;
    Own.SemanticIndex = From.First;
    Own.Attributes.Flat |= Reader.At == PixelIn && isFlat(Reader);
  }
  Own.Ty = T.Ty;
  Own.Matrix = T.Matrix;
  Declare(Own);
  Receivers.push_back(&Own);
  GlobalVariable *Variable = Own.Storage.Variable;
  M.decorate(Variable, spv::Decoration::Location, From.Location);
  if (From.Component != 0)
    M.decorate(Variable, spv::Decoration::Component, From.Component);
  if (From.PerPrimitive)
    M.decorate(Variable, spv::Decoration::PerPrimitiveEXT);
}

bool Linker::linkWhole(Field &F) {
  Output *From = find(F, firstIndex(F));
  if (!From || From->Reader || From->First != firstIndex(F) ||
      From->TypeName != hlslTypeName(F.Ty))
    return false;
  // If the two differ in majorness, D3D connects the rows of one to the columns
  // of the other. Where it cannot, the matrix passes as it is.
  const bool Differs =
      From->Shape && !haveSameMatrices(*From->Shape, F.declaredType());
  if (Differs && (F.Ty->withoutArrays()->isStruct() ||
                  llvm::all_of(match(F), [&](const Match &Each) {
                    return connects(Each);
                  })))
    return false;
  checkLocation(F, *From, 0);
  receive(*From, F, {F.Ty, From->Shape ? From->Shape->Matrix : MatrixShape()});
  F.Storage = From->Receiver->Storage;
  return true;
}

void Linker::linkRegisters(Field &F) {
  const std::vector<Match> Matches = match(F);
  for (auto [Position, Found] : llvm::enumerate(Matches))
    if (!connects(Found))
      return reportMismatch(F, Found, Position);
  if (Matches.empty())
    return reportMismatch(F, {nullptr, 0, F.Ty}, 0);
  checkLocation(F, *Matches.front().From, Matches.front().Register);

  const Output *Last = nullptr;
  for (const auto &[From, Register, Ty] : Matches) {
    if (!From->Receiver)
      receive(*From, F, From->Shape.value_or(Ty));
    if (F.At == PixelIn && From != std::exchange(Last, From))
      checkInterpolation(F, *From);
    const Field &Receiver = *From->Receiver;
    Receiver.Storage.Variable->Flags.RelaxedPrecision &= F.RelaxedPrecision;
    F.Registers.push_back(
        {Receiver.Storage.Variable, Receiver.declaredType(), Register});
  }
}

void linkInputs(Module &M, PassContext &Ctx, llvm::ArrayRef<Field *> Inputs,
                llvm::function_ref<void(Field &)> Declare) {
  const StageIOOptions &Opts = Ctx.Opts.StageIO;
  llvm::Expected<std::vector<PreviousOutput>> Previous =
      readPreviousOutputs(M, Opts.LinkReflection);
  if (!Previous) {
    Ctx.Diags.report({}, diag::err_link_file, Opts.LinkFile,
                     llvm::toString(Previous.takeError()));
    return;
  }
  Linker Link(M, Ctx, *Previous, Declare);
  // Those that can have a variable come first, so that the others share it.
  llvm::SmallVector<Field *> Rest;
  for (Field *F : Inputs)
    if (!Link.linkWhole(*F))
      Rest.push_back(F);
  for (Field *F : Rest)
    Link.linkRegisters(*F);
  if (Inputs.front()->At == PixelIn && !Ctx.Diags.hasErrors())
    checkSharedLocations(Ctx, Link.receivers());
}

} // namespace hlslspv::stage
