package engine

import "slices"

// forget erases all references to an object that leaves its zone (CR 400.7).
// Its abilities keep a copy of it as their source (CR 113.7a).
func (g *Game) forget(id ID, to Zone) {
	zone := g.objects[id].Zone
	if zone == Library {
		return
	}
	gone := None
	if g.isSource(id) {
		gone = g.remember(id)
	}
	for _, items := range [...][]StackItem{g.stack, g.triggers} {
		for i := range items {
			items[i].forget(id, gone, to)
		}
	}
	for i := range g.frames {
		replace(&g.frames[i].It, id, None)
	}
	if zone != Battlefield {
		return
	}
	g.lasting = slices.DeleteFunc(g.lasting, func(l lasting) bool { return l.Object == id })
	for seat := range g.zones {
		for _, z := range [...]Zone{Battlefield, Exile, Gone} {
			for _, other := range g.zones[seat][z] {
				o := &g.objects[other]
				replace(&o.AttachedTo, id, None)
				replace(&o.Blocks, id, None)
				replace(&o.ExiledBy, id, gone)
			}
		}
	}
}

func (item *StackItem) forget(id, gone ID, to Zone) {
	replace(&item.Source, id, gone)
	for i := range item.Chosen() {
		replace(&item.Targets[i], id, None)
	}
	if item.Subject == id {
		if !item.Follows || to.Hidden() { // CR 400.7e
			item.Subject = None
		}
		item.Follows = false
	}
}

func replace(slot *ID, from, to ID) {
	if *slot == from {
		*slot = to
	}
}

// remember copies an object's last known information into the zone Gone.
func (g *Game) remember(id ID) ID {
	last := g.objects[id]
	last.Zone, last.Serials, last.Augmented = Gone, [viewers]uint32{}, false
	gone := g.create(0, last.Owner, 0)
	g.objects[gone] = last
	g.zones[last.Owner][Gone] = append(g.zones[last.Owner][Gone], gone)
	return gone
}

// dropGone discards last known information. No ability may be left that needs it.
func (g *Game) dropGone() {
	for seat := range g.zones {
		for _, gone := range g.zones[seat][Gone] {
			for owner := range g.zones {
				for _, id := range g.zones[owner][Exile] {
					replace(&g.objects[id].ExiledBy, gone, None)
				}
			}
			g.release(gone)
		}
		g.zones[seat][Gone] = g.zones[seat][Gone][:0]
	}
}

// isSource reports whether an ability of the object is on the stack or waits to go there.
func (g *Game) isSource(id ID) bool {
	from := func(item StackItem) bool { return item.Source == id }
	return slices.ContainsFunc(g.stack, from) || slices.ContainsFunc(g.triggers, from)
}
