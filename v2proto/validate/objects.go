package validate

import (
	"slices"
	"strconv"

	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/internal/form"
)

// objectRefs notes the references that a record holds.
func (v *Validator) objectRefs(o *v2proto.Object) {
	v.refer(&o.ExiledBy)
	if p := o.Permanent; p != nil {
		v.refer(&p.AttachedTo.Object)
		v.refer(&p.AttackTarget.Object)
		for i := range p.BlockedAttackers {
			v.refer(&p.BlockedAttackers[i])
		}
	}
}

// object checks spec 6.4, as far as it depends on the record alone.
func (v *Validator) object(o *v2proto.Object) {
	flags := &v.hello.Observation
	v.nameOrNull("full_name", o.FullName)
	v.allowed(flags.FullName, o.FullName != "", "full_name")
	v.allowed(flags.ExiledBy, o.ExiledBy.ID != "", "exiled_by")
	onBattlefield := o.Zone == v2proto.ZoneBattlefield
	if o.Characteristics != nil {
		v.characteristics(o.Characteristics)
	} else {
		v.need(o.FaceDown && o.Name == "" && !onBattlefield, Schema, "only a hidden face-down card off the battlefield has no characteristics")
	}
	v.need(onBattlefield == (o.Permanent != nil), Schema, "permanent must be set exactly on the battlefield")
	if o.Permanent != nil {
		v.permanent(o.Permanent, o.Characteristics)
	}
	if o.FaceDown && onBattlefield && o.Controller != v.viewer {
		v.need(o.Name == "" && o.FullName == "", FaceDown, "the other seat's face-down permanent is named")
	}
}

var colorOrder = []v2proto.Color{v2proto.ColorWhite, v2proto.ColorBlue, v2proto.ColorBlack, v2proto.ColorRed, v2proto.ColorGreen}

func (v *Validator) characteristics(c *v2proto.Characteristics) {
	vocabulary(v, "supertypes", v2proto.Supertype.Valid, c.Supertypes...)
	vocabulary(v, "types", v2proto.CardType.Valid, c.Types...)
	vocabulary(v, "subtypes", isWord, c.Subtypes...)
	vocabulary(v, "keywords", isWord, c.Keywords...)
	last := -1
	for _, color := range c.Colors {
		rank := slices.Index(colorOrder, color)
		v.need(rank > last, Schema, "colors must be a subset of white, blue, black, red, green, in that order")
		last = rank
	}
	v.need(form.IsU32(c.ManaValue), Schema, "mana_value is out of range")
	if c.Power.Valid || c.Toughness.Valid {
		v.need(form.IsI32(c.Power.Value) && form.IsI32(c.Toughness.Value), Schema, "power or toughness is out of range")
		v.need(c.Is(v2proto.TypeCreature), Schema, "only a creature has power and toughness")
	}
	v.optional(v.hello.Observation.Keywords, c.Keywords != nil, "keywords")
}

func (v *Validator) permanent(p *v2proto.Permanent, c *v2proto.Characteristics) {
	v.need(form.IsU32(p.Damage) && form.IsU32(p.ClassLevel.Value), Schema, "damage or class_level is out of range")
	v.counterList(p.Counters)
	v.target(&p.AttachedTo)
	v.target(&p.AttackTarget)
	v.need(p.Attacking || p.AttackTarget.IsNull(), Schema, "attack_target is set, but it is not attacking")
	v.need(p.Blocking || len(p.BlockedAttackers) == 0, Schema, "blocked_attackers is filled, but it is not blocking")
	for i := range p.BlockedAttackers {
		v.need(!p.BlockedAttackers[i].IsNull(), Schema, "blocked_attackers holds a null")
	}
	vocabulary(v, "statuses", isWord, p.Statuses...)
	for _, chosen := range p.Chosen {
		v.need(validChosen(chosen), Schema, "chosen holds an unknown kind, or a value that does not fit its kind")
	}
	details := v.hello.Observation.PermanentDetails
	v.optional(details, p.Statuses != nil, "statuses")
	v.optional(details, p.Chosen != nil, "chosen")
	v.allowed(details, p.ClassLevel.Valid, "class_level")
	if details && c != nil && slices.Contains(c.Subtypes, "class") {
		v.optional(details, p.ClassLevel.Valid, "class_level")
	}
}

func validChosen(c v2proto.Chosen) bool {
	switch c.Kind {
	case v2proto.ChosenCardName:
		return form.IsCardName(c.Value)
	case v2proto.ChosenNumber:
		_, err := strconv.ParseInt(c.Value, 10, 64)
		return err == nil
	case v2proto.ChosenPlayer:
		return c.Value == v2proto.P0.String() || c.Value == v2proto.P1.String()
	default:
		return c.Kind.Valid()
	}
}

// stackEntry checks spec 6.5.
func (v *Validator) stackEntry(e *v2proto.StackEntry) {
	v.record(&e.ObjectRef)
	spell := e.Kind == v2proto.StackSpell
	v.need(e.Zone == v2proto.ZoneStack, Schema, "the zone must be stack")
	vocabulary(v, "stack_kind", v2proto.StackKind.Valid, e.Kind)
	v.need(!spell || e.Source.IsNull(), Schema, "a spell has no source")
	v.need(spell == (e.Characteristics != nil), Schema, "spells have characteristics, and abilities have none")
	if e.Characteristics != nil {
		v.characteristics(e.Characteristics)
	}
	v.refer(&e.Source)
	for i := range e.Targets {
		v.target(&e.Targets[i])
		v.refer(&e.Targets[i].Object)
	}
	v.u32("divided", e.Divided...)
	v.u32("modes", e.Modes...)
	v.u32("x_value", e.X.Value)
	v.allowed(v.hello.Observation.StackText, e.Text.Valid, "text")
	v.need(!e.FaceDown || e.Controller == v.viewer || e.Name == "", FaceDown, "the other seat's face-down spell is named")
}
