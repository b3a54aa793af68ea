package validate

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/internal/form"
)

// candidates checks spec 7.1.
func (v *Validator) candidates(list []v2proto.Candidate) {
	v.at = place{"candidates", -1}
	if len(list) == 0 || len(list) > v2proto.MaxCandidates {
		v.fail(Schema, "there are %d, not 1 to %d", len(list), v2proto.MaxCandidates)
		return
	}
	v.distinct(list)
	v.previous = v.previous[:0]
	for i := range list {
		v.at = place{"candidates", i}
		s := &list[i].Semantic
		v.need(list[i].ID == i, Schema, "candidate_id is not its index")
		v.schema(s.Check())
		v.need(i == 0 || s.Kind != v2proto.KindPass, Schema, "pass must be candidate 0")
		if s.Kind == v2proto.KindChooseName && !v.inDomain(s) {
			v.fail(Schema, "%.80q is outside the domain of %s", s.Name, s.Purpose)
		}
		if !slices.Contains(v.hello.DecisionKinds, s.Kind) {
			v.fail(Declarations, "%.40q is not in decision_kinds", s.Kind)
		}
		v.candidateRefs(s)
	}
}

func (v *Validator) distinct(list []v2proto.Candidate) {
	if len(list) == 1 {
		return
	}
	v.encoded, v.semantics = v.encoded[:0], v.semantics[:0]
	for i := range list {
		start := len(v.encoded)
		v.encoded = list[i].Semantic.AppendJSON(v.encoded)
		v.semantics = append(v.semantics, v.encoded[start:])
	}
	slices.SortFunc(v.semantics, bytes.Compare)
	for i, semantic := range v.semantics[1:] {
		if bytes.Equal(semantic, v.semantics[i]) {
			v.fail(Schema, "two have the semantic %.300s", semantic)
		}
	}
}

// candidateRefs also checks that the order of the candidates tells nothing of a hidden zone's (V5).
func (v *Validator) candidateRefs(s *v2proto.Semantic) {
	v.hidden = v.hidden[:0]
	s.Refs(func(ref *v2proto.ObjectRef) {
		v.refer(ref)
		if ref.Zone == v2proto.ZoneLibrary || ref.Zone == v2proto.ZoneHand && ref.Owner != v.viewer {
			v.hidden = append(v.hidden, ref)
		}
	})
	if len(v.hidden) > 0 {
		v.need(slices.CompareFunc(v.previous, v.hidden, byNameAndID) <= 0,
			HiddenZones, "candidates for hidden cards must be in the order of card_name, then object_id")
		v.previous, v.hidden = v.hidden, v.previous
	}
}

func byNameAndID(a, b *v2proto.ObjectRef) int {
	return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
}

var basicLandTypes = []v2proto.Subtype{
	v2proto.SubtypePlains, v2proto.SubtypeIsland, v2proto.SubtypeSwamp, v2proto.SubtypeMountain, v2proto.SubtypeForest,
}

// inDomain checks a choose_name (spec 7.5). New sets add subtypes, so only their form can be checked.
func (v *Validator) inDomain(s *v2proto.Semantic) bool {
	switch s.Purpose {
	case v2proto.PurposeCardName:
		if v.domain == nil {
			v.domain = map[string]bool{}
			for _, name := range v.rules.CardNameDomain.Names {
				v.domain[name] = true
			}
		}
		return v.domain[s.Name]
	case v2proto.PurposeCardType:
		return v2proto.CardType(s.Name).Valid()
	case v2proto.PurposeBasicLandType:
		return slices.Contains(basicLandTypes, v2proto.Subtype(s.Name))
	case v2proto.PurposeCreatureType, v2proto.PurposeLandType:
		return form.IsWord(s.Name)
	default:
		return true
	}
}

// context checks that the candidates are of the context's family (V9).
func (v *Validator) context(d *v2proto.SeatDecision) {
	v.at = place{"context", -1}
	c := &d.Context
	vocabulary(v, "kind", v2proto.ContextKind.Valid, c.Kind)
	v.need(c.Purpose == "" || isWord(c.Purpose), Schema, "purpose is not a vocabulary value")
	v.refer(&c.Source)
	priority := c.Kind == v2proto.ContextPriority
	manaAbilities, costs := 0, 0
	for i := range d.Candidates {
		kind := d.Candidates[i].Semantic.Kind
		if kind == v2proto.KindOptionalCost {
			costs++
		}
		if kind == v2proto.KindActivateManaAbility && !priority {
			manaAbilities++
		} else if kind.IsPriority() != priority {
			v.fail(Context, "a %.40s decision offers %.40s", c.Kind, kind)
		}
	}
	v.need(manaAbilities == 0 || c.Purpose == v2proto.PurposeManaPayment && costs > 0 && costs+manaAbilities == len(d.Candidates),
		Context, "a choice offers mana abilities only with the purpose mana_payment, beside optional_cost")
}
