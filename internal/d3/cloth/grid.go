package cloth

// Grid numbers particles row by row, and the cells between them likewise.
type Grid struct{ Columns, Rows int32 }

// Way is a direction in which a thread runs. The particle that heads a thread is the
// first corner of a cell that the thread is a side or a diagonal of.
type Way uint8

// The ways.
const (
	Along   Way = iota // a row
	Across             // from one row to the next
	Falling            // from a cell's first corner to its last
	Rising             // between its other two
	ways
)

// Ends returns the particles of the thread that one heads, if there is room for it.
func (g Grid) Ends(index int32, way Way) (a, b int32, ok bool) {
	right, down := index%g.Columns+1 < g.Columns, index/g.Columns+1 < g.Rows
	switch way {
	case Along:
		return index, index + 1, right
	case Across:
		return index, index + g.Columns, down
	case Falling:
		return index, index + g.Columns + 1, right && down
	}
	return index + 1, index + g.Columns, right && down
}

// Triangles returns two for each cell. The diagonals alternate, so that no way of
// folding is favoured.
func (g Grid) Triangles() [][3]int32 {
	triangles := make([][3]int32, 0, 2*(g.Columns-1)*(g.Rows-1))
	for row := range g.Rows - 1 {
		for column := range g.Columns - 1 {
			a := row*g.Columns + column
			if b, c, d := a+1, a+g.Columns, a+g.Columns+1; (row+column)%2 == 0 {
				triangles = append(triangles, [3]int32{a, c, d}, [3]int32{a, d, b})
			} else {
				triangles = append(triangles, [3]int32{a, c, b}, [3]int32{b, c, d})
			}
		}
	}
	return triangles
}

// stride returns how far apart in number the particles of a row, or of a column, are.
func (g Grid) stride(way Way) int32 {
	if way == Along {
		return 1
	}
	return g.Columns
}

// cell returns the one that is so many columns and rows from that of a particle, if there is one.
func (g Grid) cell(index, columns, rows int32) (int32, bool) {
	column, row := index%g.Columns+columns, index/g.Columns+rows
	return row*(g.Columns-1) + column, column >= 0 && column < g.Columns-1 && row >= 0 && row < g.Rows-1
}

// corner returns the particle that is a cell's first.
func (g Grid) corner(cell int32) int32 { return cell + cell/(g.Columns-1) }
