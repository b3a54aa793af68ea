package engine

import "slices"

// release is a class of permanents that an offered action could sacrifice, return or untap.
type release struct {
	filter *Filter
	source ID
}

func (g *Game) noteReleases(source ID, cost *Cost, scripts ...*Script) {
	if cost.Choose.Verb.removes() {
		g.releases = append(g.releases, release{&cost.Choose.Filter, source})
	}
	for _, script := range scripts {
		for _, filter := range script.releases {
			g.releases = append(g.releases, release{filter, source})
		}
	}
}

// floatingMatters reports whether a player could gain by making mana before
// the engine would make it for them (spec 7.6).
func (g *Game) floatingMatters(id ID, a *ManaAbility) bool {
	o := &g.objects[id]
	if a.Cost.Tap && !o.canTap() {
		return false
	}
	return a.HasSideEffect() || a.variable() || slices.ContainsFunc(g.releases, func(r release) bool {
		return g.matches(r.filter, id, scope{source: r.source, you: o.Owner})
	})
}

func (g *Game) offerManaAbility(id ID, script *Script) {
	o := &g.objects[id]
	b := newBill(&script.Cost, o.Owner, id)
	if o.Used&script.useBit() != 0 || !g.canPay(&b) {
		return
	}
	var scratch scratchIDs
	helpers := scratch[:1] // None
	if script.Cost.Choose.Count > 0 {
		helpers = g.costOptions(helpers[:0], &b)
	}
	for colors := g.ManaColors(id, script); colors != 0; colors &^= colors.first() {
		for _, helper := range helpers {
			g.offer(Action{Kind: ActActivateMana, Object: id, Value: script.Index, Color: colors.first(), Other: helper})
		}
	}
}
