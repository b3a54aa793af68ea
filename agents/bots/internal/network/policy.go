package network

import (
	"math"
	"slices"

	"github.com/sbhost/sbhost/engine/arrays"
)

// An index has its own vector up to this value, and a name one of so many.
const indexes, names = 8, 61

type policyWeights struct {
	word                        []vector
	reader                      readerWeights
	asSource, asTarget, numbers linear
	options, trunk, shift, gate linear
	pickHidden                  linear
	pick                        score

	// Where a candidate's columns are, and where each one's rows of word begin.
	sourceColumn, targetColumn int
	wordColumns, wordStarts    [5]int
	numberColumns              [6]int
}

func (w *policyWeights) load(f *file) {
	l := layout()
	column := func(name string) int { return slices.Index(l.Candidates, name) }
	w.sourceColumn, w.targetColumn = column("source"), column("target")
	w.wordColumns = [...]int{column("kind"), column("purpose"), column("word"), column("index"), column("name_hash")}
	w.numberColumns = [...]int{column("yes"), column("count"), column("number"), column("selected"), column("minimum"), column("maximum")}
	words := 0
	for i, n := range [...]int{len(l.Values["kind"]), len(l.Values["purpose"]), len(l.Values["word"]), indexes, names} {
		w.wordStarts[i], words = words, words+n
	}
	w.word = f.table(words)
	w.reader.load(f, 2)
	w.asSource, w.asTarget, w.numbers = f.linear(width, width), f.linear(width, width), f.linear(len(w.numberColumns), width)
	w.options, w.trunk, w.shift, w.gate = f.linear(width, width), f.linear(width, width), f.linear(width, width), f.linear(width, width)
	w.pickHidden, w.pick = f.linear(width, blockSize), f.score(blockSize)
}

type policy struct {
	*policyWeights
	objects memory
	// rows has the objects of the decision.
	rows   []*object
	picks  []pick
	scores []float32
}

// pick stands for the candidates that the policy cannot tell apart.
type pick struct {
	look
	candidate int
	vector    vector
}

type look struct {
	words          [5]int16
	numbers        [6]int16
	source, target *object
}

// Never is the score of a candidate that is out of the question.
var Never = float32(math.Inf(-1))

// Best returns the first candidate with the highest score.
func Best(scores []float32) int { return slices.Index(scores, slices.Max(scores)) }

// Scores returns the log-odds of each candidate against the others. Of those that the policy cannot
// tell apart, all but the first have [Never]. The result holds until the next call.
func (p *policy) Scores(d *arrays.Decision) []float32 {
	var summary vector
	p.objects.makeRoom(len(d.Objects))
	p.rows = p.rows[:0]
	for row := range d.Objects {
		o := p.objects.find(&p.reader, d.Cards[row], &d.Objects[row])
		p.rows = append(p.rows, o)
		o.addTo(&summary)
	}
	p.reader.addState(&summary, &d.State)

	p.readPicks(d.Candidates)
	var options, shift, gate vector
	for i := range p.picks {
		active := p.picks[i].vector
		rectify(active[:])
		add(options[:], 1/float32(len(p.picks)), active[:])
	}
	p.options.addTo(summary[:], options[:])
	normalize(&summary)
	rectify(summary[:])
	p.trunk.deepen(summary[:])

	p.shift.addTo(shift[:], summary[:])
	p.gate.addTo(gate[:], summary[:])
	for i := range p.picks {
		var hidden block
		v := p.picks[i].vector[:]
		add(v, 1, shift[:])
		rectify(v)
		p.pickHidden.addTo(hidden[:], v)
		rectify(hidden[:])
		p.scores[p.picks[i].candidate] = p.pick.of(hidden[:]) + float32(0.125*dot(v, gate[:]))
	}
	return p.scores
}

func (p *policy) readPicks(candidates []arrays.Candidate) {
	p.picks, p.scores = p.picks[:0], p.scores[:0]
	for i := range candidates {
		p.scores = append(p.scores, Never)
		l := p.lookOf(&candidates[i])
		if p.hasPick(&l) {
			continue
		}
		p.picks = slices.Grow(p.picks, 1)[:len(p.picks)+1]
		next := &p.picks[len(p.picks)-1]
		next.look, next.candidate, next.vector = l, i, l.source.source
		add(next.vector[:], 1, l.target.target[:])
		for j, word := range l.words {
			add(next.vector[:], 1, p.word[p.wordStarts[j]+int(word)][:])
		}
		var numbers block
		p.numbers.addTo(next.vector[:], scale(numbers[:], l.numbers[:]))
	}
}

func (p *policy) hasPick(l *look) bool {
	for i := range p.picks {
		if other := &p.picks[i]; other.source == l.source && other.look == *l {
			return true
		}
	}
	return false
}

func (p *policy) lookOf(c *arrays.Candidate) look {
	l := look{source: p.named(c[p.sourceColumn]), target: p.named(c[p.targetColumn])}
	for i, column := range p.wordColumns {
		l.words[i] = c[column]
	}
	l.words[3], l.words[4] = min(max(l.words[3], 0), indexes-1), l.words[4]%names
	for i, column := range p.numberColumns {
		l.numbers[i] = c[column]
	}
	return l
}

func (p *policy) named(row int16) *object {
	o := p.rows[row]
	if !o.named {
		p.asSource.addTo(o.source[:], o.hidden[:])
		p.asTarget.addTo(o.target[:], o.hidden[:])
		o.named = true
	}
	return o
}

var ones = vector(slices.Repeat([]float32{1}, width))

func normalize(v *vector) {
	centered := *v
	add(centered[:], -dot(v[:], ones[:])/width, ones[:])
	*v = vector{}
	add(v[:], float32(1/math.Sqrt(float64(dot(centered[:], centered[:])/width)+1e-5)), centered[:])
}
