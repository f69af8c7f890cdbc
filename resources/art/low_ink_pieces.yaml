# How each kind of piece is printed in low ink, from the bottom up.
#   insets: lines inside the outline, so many inches in
#   motif: what is strewn over it, in SVG's notation; or "crown", for a tree
#   merges: pieces of the kind share one outline
hill: {colour: "#94734a", insets: [0.45, 1.1]}
marsh: {colour: "#4b8c86", motif: M-13 6 L13 6 M0 6 L0 -9 M-4 6 L-9 -5 M4 6 L9 -5}
river: {colour: "#4f8fbd", motif: M-16 0 Q-8 -8 0 0 Q8 8 16 0, merges: true}
ford: {colour: "#4f8fbd", motif: M-14 5 L-11 -2 L-5 -1 L-4 5 Z M3 1 L6 -6 L13 -4 L13 2 Z, dashed: true}
road: {colour: "#666d78", merges: true}
crater: {colour: "#94734a", insets: [0.25, 0.6]}
rubble: {colour: "#666d78", motif: &stone M-7 4 L-3 -6 L6 -4 L7 5 Z, dashed: true}
woods: {colour: "#4c7d45", motif: crown}
ruins: {colour: "#1b1f27", insets: [0.2], motif: *stone, dashed: true}
building: {colour: "#1b1f27", insets: [0.2]}
low-wall: {colour: "#1b1f27"}
high-wall: {colour: "#1b1f27", insets: [0.15]}
