import Pagoda.Basic.ZPhi
import Pagoda.Spec

/-! # Reading words

Nothing in `Read/` is trusted. It finds the evidence, runs each rule's tests on it, and hands the
outcome to the rule's theorem. Its refusals are worded as `pagoda-check` words them. -/

namespace Pagoda

inductive Severity | wrong | malformed | unknown
  deriving DecidableEq

structure Fault where
  severity : Severity
  reason : String
  /-- From 1, or 0 while no line has been blamed. -/
  line : Nat := 0

structure Cursor where
  line : Nat
  /-- What is left of the line. -/
  words : List String
  /-- The lines after it that have words. -/
  later : List (Nat × List String)
  lastLine : Nat
  /-- The text stops after these words, with no line end. -/
  stops : Bool := false
  lacksLineEnd : Bool
  format : Nat := 1

abbrev Reader := EStateM Fault Cursor

/-- A proof, as a value that a reader can return. -/
abbrev Proof (p : Prop) : Type := PLift p

variable {α : Type}

section
variable {m : Type → Type} [MonadLiftT Reader m]

/-- Refuses, and leaves the blame to the rule that is being applied. -/
def fail (severity : Severity) (reason : String) : m α :=
  monadLift (throw { severity, reason } : Reader α)

/-- Refuses, and blames the current line. -/
def refuse (severity : Severity) (reason : String) : m α :=
  monadLift (do throw { severity, reason, line := (← get).line } : Reader α)

end

def Fault.blaming (fault : Fault) (line : Nat) : Fault :=
  if fault.line = 0 then { fault with line } else fault

/-- For a test that the reader's own work should have made certain. -/
def unexpected (what : String) : Reader α := fail .unknown s!"{what} could not be confirmed"

@[macro_inline] def need (p : Prop) [Decidable p] (otherwise : Reader (Proof p)) :
    Reader (Proof p) :=
  if h : p then pure ⟨h⟩ else otherwise

def needAll (l : List α) (p : α → Prop) [DecidablePred p]
    (otherwise : α → Reader (Proof (∀ a ∈ l, p a))) : Reader (Proof (∀ a ∈ l, p a)) :=
  match found : l.find? (¬ p ·) with
  | some culprit => otherwise culprit
  | none => pure ⟨by simpa using found⟩

/-! ## Lines -/

def Cursor.advance (cursor : Cursor) : Cursor :=
  match cursor.later with
  | [] => { cursor with line := cursor.lastLine, words := [], stops := true }
  | (line, words) :: later =>
    { cursor with line, words, later, stops := cursor.lacksLineEnd && line = cursor.lastLine }

def Cursor.start (text : String) : Cursor :=
  let lines := (text.replace "\r\n" "\n").splitOn "\n"
  let lacksLineEnd := lines.getLast? ≠ some ""
  let later := (lines.zipIdx 1).filterMap fun (line, number) =>
    let words := (line.splitOn " ").filter (!·.isEmpty)
    if words.head?.any (!·.startsWith "#") then some (number, words) else none
  advance { line := 0, words := [], later, lacksLineEnd,
            lastLine := max 1 (if lacksLineEnd then lines.length else lines.length - 1) }

/-- The bytes of the character at `i`, or 0 if it is not one that a certificate may have. -/
def printableBytes (bytes : ByteArray) (i : Nat) : Nat :=
  let byte (k : Nat) := (bytes[i + k]?.getD 0).toNat
  let lead := byte 0
  if lead < 0xc0 || 0xf0 ≤ lead then (0x20 ≤ lead && lead ≤ 0x7e).toNat
  else if byte 1 / 64 ≠ 2 then 0
  else if lead < 0xe0 then if 0xc3 ≤ lead then 2 else 0
  else
    let code := (lead % 16 * 64 + byte 1 % 64) * 64
    if byte 2 / 64 = 2 ∧ (0x800 ≤ code ∧ code < 0x2000 ∨ 0x3000 ≤ code ∧ code < 0xd800) then 3
    else 0

def decodeText (bytes : ByteArray) : Except Fault String := do
  let mut (start, line) := (0, 1)
  while start < bytes.size do
    let feed := (bytes.findIdx? (· = 10) start).getD bytes.size
    let stop := if start < feed ∧ feed < bytes.size ∧ bytes[feed - 1]! = 13 then feed - 1 else feed
    if stop - start > 8388608 then
      throw ⟨.malformed, "the line is longer than the limit of 8388608 bytes", line⟩
    let mut i := start
    while i < stop do
      let length := printableBytes bytes i
      if length = 0 then
        let hex := bytes[i]!.toBitVec.toHex
        throw ⟨.malformed, s!"the character that starts with byte 0x{hex} is not allowed", line⟩
      i := i + length
    (start, line) := (feed + 1, line + 1)
  (String.fromUTF8? bytes).elim (throw ⟨.malformed, "the text is not UTF-8", 0⟩) pure

/-! ## Words -/

def more : Reader Bool := return !(← get).words.isEmpty

def expected (what : String) : Reader α := do
  let cursor ← get
  refuse .malformed <| match cursor.words with
    | word :: _ => s!"expected {what}, not \"{String.ofList (word.toList.take 64)}\""
    | [] =>
      if cursor.stops then s!"expected {what}, but the certificate is cut short"
      else s!"expected {what}, but the line ends"

/-- Reads the next word if it has a meaning. -/
@[inline] def parse? (meaning : String → Option α) : Reader (Option α) :=
  modifyGet fun cursor => match cursor.words.head?.bind meaning with
    | some value => (some value, { cursor with words := cursor.words.tail })
    | none => (none, cursor)

@[inline] def parse (what : Unit → String) (meaning : String → Option α) : Reader α := do
  match ← parse? meaning with
  | some value => pure value
  | none => expected (what ())

def take (keyword : String) : Reader Bool :=
  return (← parse? fun word => if word = keyword then some () else none).isSome

/-- The same for a word that format 1 does not have. -/
def takeNew (keyword : String) : Reader Bool := do
  if (← get).format = 1 then pure false else take keyword

def keyword (word : String) : Reader Unit := do
  unless ← take word do expected s!"\"{word}\""

def lineEnd : Reader Unit := do
  if ← more then expected "the end of the line"
  modify Cursor.advance

def choice (what : String) (name : α → String) (choices : List α) : Reader α :=
  parse (fun _ => what) fun word => choices.find? (name · = word)

/-- One or more items, up to the end of the line. Each is told of those before it. -/
@[specialize] def restOfLine (item : Array α → Reader α) : Reader (List α) := do
  let mut items := #[]
  repeat items := items.push (← item items) until !(← more)
  return items.toList

/-- The lines that begin with this keyword. -/
@[specialize] def eachLine (keyword : String) (item : Array α → Reader α) : Reader (List α) := do
  let mut items := #[]
  while ← take keyword do items := items.push (← item items)
  return items.toList

/-! ## Numbers -/

def digitsValue : List Char → Nat → Option Nat
  | [], value => value
  | digit :: rest, value =>
    if digit.isDigit then digitsValue rest (10 * value + (digit.toNat - 48)) else none

/-- An integer in its one spelling. -/
def numeral (text : List Char) : Option Int :=
  let positive (digits : List Char) : Option Nat :=
    if digits.head?.all (· = '0') ∨ digits.length > 10000 then none else digitsValue digits 0
  match text with
  | ['0'] => some 0
  | '-' :: digits => (positive digits).map (-Int.ofNat ·)
  | digits => (positive digits).map Int.ofNat

def integer (what : String) (low high : Int) : Reader Int :=
  parse (fun _ => s!"{what} from {low} to {high}") fun word =>
    (numeral word.toList).filter fun n => low ≤ n ∧ n ≤ high

def natural (what : String) (low high : Nat) : Reader Nat := Int.toNat <$> integer what low high

def count (what : String) : Reader Nat := natural what 0 999999999999999999
def label : Reader Nat := natural "a label" 0 65535

def vector (dimension : Nat) (limit : Nat := 1000000) : Reader Vec :=
  parse (fun _ => s!"{dimension} coordinates from -{limit} to {limit}") fun word =>
    ((word.splitOn ",").mapM (numeral ·.toList)).filter fun v =>
      v.length = dimension ∧ longest v ≤ limit

def number : Reader ZPhi :=
  parse (fun _ => "a number such as 5 or 2-1phi, of at most 10000 digits") fun word => do
    let text := word.toList
    let (whole, rest) := text.tail.span Char.isDigit
    let a ← numeral (text.take 1 ++ whole)
    let sign :: rest := rest | return ⟨a, 0⟩
    let (digits, unit) := rest.span Char.isDigit
    let b ← numeral digits
    guard (0 < b ∧ unit = ['p', 'h', 'i'] ∧ (sign = '+' ∨ sign = '-'))
    return ⟨a, if sign = '+' then b else -b⟩

def metric (what : String) : Reader Metric :=
  choice what Metric.word [.orthogonal, .diagonal, .both, .triangular]

end Pagoda
