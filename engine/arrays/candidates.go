package arrays

import (
	"cmp"
	"hash/crc32"
	"math"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/engine/internal/spelling"
	"github.com/sbhost/sbhost/v2proto"
)

// addCandidate folds the fields of all kinds into a few columns (spec 7.2, 7.3).
func (e *Encoder) addCandidate(m *v2proto.Semantic, rowOf func(*v2proto.ObjectRef) int16) {
	c := Candidate{
		kind: e.lastKind.number(kinds, string(m.Kind)), yes: int16(bit(m.Yes)),
		index:    wide(m.Index + m.AbilityIndex + m.Face + m.Slot),
		count:    wide(m.Count + m.Remaining + m.HandSize),
		number:   wide(m.Number + m.MulligansTaken),
		selected: wide(m.Selected), minimum: wide(m.Minimum), maximum: wide(m.Maximum),
	}
	if text := cmp.Or(string(m.Purpose), string(m.CostKind)); text != "" {
		c[purpose] = e.lastPurpose.number(purposes, text)
	}
	if text := cmp.Or(string(m.Method), string(m.Mana), string(m.Color), string(m.Destination), string(m.Cost), string(m.Action), string(m.Event)); text != "" {
		c[word] = e.lastWord.number(words, text)
	}
	from, to := &m.Source, &m.Target.Object
	switch {
	case m.Kind == v2proto.KindDeclareAttack:
		from = &m.Attacker
	case m.Kind == v2proto.KindDeclareBlock:
		from, to = &m.Blocker, &m.Attacker
	case m.Kind == v2proto.KindChooseStartingPlayer:
		c[target] = e.playerRow(m.Player)
	case m.Kind == v2proto.KindChoosePile:
		pile := m.Piles[m.Index&1]
		c[number] = wide(len(pile))
		if len(pile) > 0 {
			to = &pile[0]
		}
	case !m.Object.IsNull():
		to = &m.Object
	case m.Kind == v2proto.KindOrderPick:
		t := &m.Trigger
		from, c[namedCard], c[number], c[selected] = &t.Source, idOf(spelling.Find(t.SourceName)), wide(t.AbilityIndex.Value), wide(t.Instance)
		if len(t.EventObjects) > 0 {
			to = &t.EventObjects[0]
		}
	case m.Name != "":
		c[namedCard], c[nameHash] = idOf(spelling.Find(m.Name)), int16(1+crc32.ChecksumIEEE([]byte(m.Name))%math.MaxInt16)
	}
	if !from.IsNull() {
		c[source] = rowOf(from)
	}
	switch {
	case m.Target.Player.Valid:
		c[target] = e.playerRow(m.Target.Player.Value)
	case !to.IsNull():
		c[target] = rowOf(to)
	}
	e.out.Candidates = append(e.out.Candidates, c)
}

// lookAtActions adds a game's candidates. Most need no [v2proto.Semantic], which costs far more than their row.
func (e *Encoder) lookAtActions(g *engine.Game, sight Sight) {
	rowOf := func(ref *v2proto.ObjectRef) int16 { return e.row(handleOf(ref.ID)) }
	actions, last := g.Actions(), engine.ActPass
	for i, action := range sight.Actions() {
		switch a := &actions[action]; {
		case isPlain(g, a):
			e.addPlain(g, a)
		case a.Kind == last && picksObject(a.Kind):
			e.out.Candidates = append(e.out.Candidates, e.out.Candidates[i-1])
			e.out.Candidates[i][target] = e.row(a.Object)
		default:
			e.addCandidate(sight.Semantic(i), rowOf)
		}
		last = actions[action].Kind
	}
}

// picksObject reports whether a decision's actions of a kind differ only in the object that they pick.
func picksObject(of engine.ActionKind) bool {
	return of == engine.ActTarget || of == engine.ActSelect || of == engine.ActPayWith || of == engine.ActOrderCard
}

// plain has the columns that the commonest kinds of action share.
var plain = [...]Candidate{
	engine.ActPass:         {kind: kinds[string(v2proto.KindPass)]},
	engine.ActPlayLand:     {kind: kinds[string(v2proto.KindPlayLand)]},
	engine.ActCast:         {kind: kinds[string(v2proto.KindCastSpell)], word: words[string(v2proto.MethodNormal)]},
	engine.ActActivate:     {kind: kinds[string(v2proto.KindActivateAbility)]},
	engine.ActActivateMana: {kind: kinds[string(v2proto.KindActivateManaAbility)]},
	engine.ActAttack:       {kind: kinds[string(v2proto.KindDeclareAttack)]},
	engine.ActBlock:        {kind: kinds[string(v2proto.KindDeclareBlock)]},
}

var firstManaWord = words[manas[0]]

func isPlain(g *engine.Game, a *engine.Action) bool {
	if a.Kind == engine.ActCast {
		return g.Table().Card(g.Object(a.Object).Front).Ways()[a.Value].Method == card.ByManaCost
	}
	return int(a.Kind) < len(plain) && plain[a.Kind][kind] != 0
}

func (e *Encoder) addPlain(g *engine.Game, a *engine.Action) {
	e.out.Candidates = append(e.out.Candidates, plain[a.Kind])
	c := &e.out.Candidates[len(e.out.Candidates)-1]
	c[source], c[target] = e.row(a.Object), e.row(a.Other)
	if a.Kind == engine.ActActivate || a.Kind == engine.ActActivateMana {
		c[index] = wide(a.Value)
	}
	if a.Color == 0 {
		return
	}
	if colors, _, _ := g.ManaYield(a.Object, g.Ability(*a)); colors != a.Color {
		c[word] = firstManaWord + int16(a.Color.Index())
	}
}
