//! The pieces that are trees and graphs. In here, nodes count from 0.

use super::Dice;
use super::pieces::Piece;
use std::collections::HashSet;
use std::ops::RangeInclusive;

type Edge = (usize, usize);

#[derive(Clone, Copy)]
enum TreeForm {
    Any,
    Path,
    Star,
    Caterpillar,
    Balanced,
    /// Each node's parent is one of the last few.
    Deep,
    /// A path, with a star at its end.
    Broom,
}

#[derive(Clone, Copy)]
enum GraphForm {
    Any,
    Grid,
    /// All the edges are among as few nodes as can hold them.
    DenseCore,
    /// The first nodes have an edge to every other.
    Hubs,
    /// Each node has edges to the next few.
    Band,
}

/// With shuffled labels, the order of the edges is shuffled too.
#[derive(Clone, Copy, PartialEq)]
enum Labels {
    InOrder,
    Shuffled,
}

const TREES: [(TreeForm, &str, Labels); 11] = [
    (TreeForm::Any, "any tree", Labels::Shuffled),
    (TreeForm::Star, "a star", Labels::InOrder),
    (TreeForm::Path, "a path", Labels::InOrder),
    (TreeForm::Path, "a path", Labels::Shuffled),
    (TreeForm::Star, "a star", Labels::Shuffled),
    (TreeForm::Caterpillar, "a caterpillar", Labels::InOrder),
    (TreeForm::Caterpillar, "a caterpillar", Labels::Shuffled),
    (TreeForm::Balanced, "a balanced tree", Labels::InOrder),
    (TreeForm::Balanced, "a balanced tree", Labels::Shuffled),
    (TreeForm::Deep, "a deep tree", Labels::Shuffled),
    (TreeForm::Broom, "a path that ends in a star", Labels::InOrder),
];

const GRAPHS: [(GraphForm, &str, Labels); 11] = [
    (GraphForm::Any, "any graph", Labels::Shuffled),
    (GraphForm::DenseCore, "a dense core", Labels::InOrder),
    (GraphForm::Band, "a path with short cuts", Labels::InOrder),
    (GraphForm::Band, "a path with short cuts", Labels::Shuffled),
    (GraphForm::Hubs, "a star with more edges", Labels::InOrder),
    (GraphForm::Grid, "a grid", Labels::InOrder),
    (GraphForm::Grid, "a grid", Labels::Shuffled),
    (GraphForm::DenseCore, "a dense core", Labels::Shuffled),
    (GraphForm::Hubs, "a star with more edges", Labels::Shuffled),
    (GraphForm::Any, "any graph", Labels::Shuffled),
    (GraphForm::Any, "any graph", Labels::InOrder),
];

/// After so many drafts of an edge that the graph has already, it takes the first one that is free.
const DRAFTS_OF_AN_EDGE: usize = 8;

impl Dice {
    /// The edges of a tree on these nodes, in any order and either way round, in O(nodes). It shrinks
    /// toward a star around the first node.
    ///
    /// Among its shapes are a path, a star, a caterpillar and a balanced tree, with labels in order or
    /// shuffled. An empty range panics, and names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let edges = Dice::for_generator().tree_on(1..=2);
    /// assert!(edges == [(1, 2)] || edges == [(2, 1)]);
    /// ```
    #[track_caller]
    pub fn tree_on(&mut self, nodes: RangeInclusive<usize>) -> Vec<(usize, usize)> {
        let count = count_of_nodes(&nodes);
        if count == 0 {
            panic!("a tree needs a node, and {:?} has none", nodes);
        }
        if count == 1 {
            return Vec::new();
        }
        let edges = self.piece(|piece| {
            let (form, is_shuffled) = form_and_labels(&TREES, piece);
            let parents = (0..count).map(|node| form.parent_of(node, count, piece)).collect();
            EdgeList::of_a_tree(parents, is_shuffled, piece).0.edges
        });
        counted_from(*nodes.start(), edges)
    }

    /// So many edges on these nodes, with no loop and no pair of nodes twice, in about O(edges). It
    /// shrinks toward edges among the first nodes.
    ///
    /// Among its shapes are a grid and a dense core. If the nodes have too few pairs it panics, and
    /// names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let edges = Dice::for_generator().graph_on(1..=4, 6);
    /// assert!(edges.contains(&(1, 4)) != edges.contains(&(4, 1)));
    /// ```
    #[track_caller]
    pub fn graph_on(&mut self, nodes: RangeInclusive<usize>, edges: usize) -> Vec<(usize, usize)> {
        let count = count_with_room_for(edges, &nodes);
        if edges == 0 {
            return Vec::new();
        }
        let edges = self.piece(|piece| {
            let (form, is_shuffled) = form_and_labels(&GRAPHS, piece);
            // Of a vast range, only as many nodes get a label of their own as the edges can touch.
            let mut labels: Vec<_> = (0..count.min(edges.saturating_mul(2))).collect();
            if is_shuffled {
                let room = count - labels.len();
                let start = piece.drafted(room);
                labels.iter_mut().for_each(|label| *label += start);
                piece.shuffle_a_draft(&mut labels);
            }
            let mut list = EdgeList { edges: Vec::new(), is_shuffled };
            list.fill(edges, count, form, &labels, piece);
            list.edges
        });
        counted_from(*nodes.start(), edges)
    }

    /// The same, for a graph in which every node can reach every other. It shrinks toward a star with
    /// more edges. Fewer edges than a tree has panic too.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let edges = Dice::for_generator().connected_graph_on(0..=9, 12);
    /// assert!((0..=9).all(|node| edges.iter().any(|&(a, b)| a == node || b == node)));
    /// ```
    #[track_caller]
    pub fn connected_graph_on(
        &mut self,
        nodes: RangeInclusive<usize>,
        edges: usize,
    ) -> Vec<(usize, usize)> {
        let count = count_with_room_for(edges, &nodes);
        if count == 0 || edges < count - 1 {
            panic!("{} edges cannot connect the nodes {:?}", edges, nodes);
        }
        if edges == 0 {
            return Vec::new();
        }
        let edges = self.piece(|piece| {
            let (form, is_shuffled) = form_and_labels(&GRAPHS, piece);
            let parents = (0..count).map(|node| form.parent_of(node, count, piece)).collect();
            let (mut list, labels) = EdgeList::of_a_tree(parents, is_shuffled, piece);
            list.fill(edges, count, form, &labels, piece);
            list.edges
        });
        counted_from(*nodes.start(), edges)
    }
}

impl TreeForm {
    /// It is an earlier node. What it gives for node 0 is not used.
    fn parent_of(self, node: usize, count: usize, piece: &mut Piece<'_>) -> usize {
        let previous = node.saturating_sub(1);
        match self {
            TreeForm::Any => piece.drafted(previous),
            TreeForm::Path => previous,
            TreeForm::Star => 0,
            // The even nodes are its back, and each has one leg.
            TreeForm::Caterpillar => previous / 2 * 2,
            TreeForm::Balanced => previous / 2,
            TreeForm::Deep => previous - piece.drafted(previous.min(3)),
            TreeForm::Broom => previous.min(count / 2),
        }
    }
}

impl GraphForm {
    /// The same, for a tree that lies within a graph of this form.
    fn parent_of(self, node: usize, count: usize, piece: &mut Piece<'_>) -> usize {
        let previous = node.saturating_sub(1);
        match self {
            GraphForm::Any => piece.drafted(previous),
            GraphForm::Grid if node % side_of(count) == 0 => node.saturating_sub(side_of(count)),
            GraphForm::Grid | GraphForm::DenseCore | GraphForm::Band => previous,
            GraphForm::Hubs => 0,
        }
    }

    /// The edges that a graph of this form takes first.
    fn edges_on(self, count: usize) -> Box<dyn Iterator<Item = Edge>> {
        let side = side_of(count);
        let at_distance = move |gap: usize| (gap..count).map(move |node| (node - gap, node));
        match self {
            GraphForm::Any => Box::new(std::iter::empty()),
            GraphForm::Grid => {
                let in_rows = at_distance(1).filter(move |edge| edge.1 % side > 0);
                Box::new(in_rows.chain(at_distance(side)))
            }
            GraphForm::DenseCore => Box::new((0..count).flat_map(|b| (0..b).map(move |a| (a, b)))),
            GraphForm::Hubs => {
                Box::new((0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b))))
            }
            GraphForm::Band => Box::new((1..count).flat_map(at_distance)),
        }
    }
}

struct EdgeList {
    edges: Vec<Edge>,
    is_shuffled: bool,
}

impl EdgeList {
    /// Gives each drafted node's label too. A node's rolls stand together, so a lower size only takes
    /// off the last leaves.
    fn of_a_tree(
        parents: Vec<usize>,
        is_shuffled: bool,
        piece: &mut Piece<'_>,
    ) -> (Self, Vec<usize>) {
        let count = parents.len();
        let root = if is_shuffled { piece.drafted(count - 1) } else { 0 };
        let (parents, places) = rooted_at(root, &parents);
        let mut list = EdgeList { edges: Vec::with_capacity(count), is_shuffled };
        // The root keeps the first label, so a fault that needs it survives when the others shrink.
        let mut labels: Vec<_> = (0..count).collect();
        for (node, &parent) in parents.iter().enumerate().skip(1) {
            let parent = piece.rolled(parent, node - 1);
            labels.swap(node, node - list.step_back(node - 1, piece));
            let is_turned = list.step_back(1, piece) == 1;
            list.put(if is_turned { (node, parent) } else { (parent, node) }, piece);
        }
        list.edges.iter_mut().for_each(|edge| *edge = (labels[edge.0], labels[edge.1]));
        (list, places.iter().map(|&place| labels[place]).collect())
    }

    /// Adds edges on `count` nodes until there are `wanted`. The form is laid on these labels.
    fn fill(
        &mut self,
        wanted: usize,
        count: usize,
        form: GraphForm,
        labels: &[usize],
        piece: &mut Piece<'_>,
    ) {
        let sorted = |(a, b): Edge| (a.min(b), a.max(b));
        let mut taken = HashSet::with_capacity(wanted);
        taken.extend(self.edges.iter().map(|&edge| sorted(edge)));
        let mut of_the_form = form.edges_on(labels.len()).map(|(a, b)| (labels[a], labels[b]));
        let mut free = GraphForm::DenseCore.edges_on(count);
        while self.edges.len() < wanted {
            let is_new = |&(a, b): &Edge| a != b && !taken.contains(&sorted((a, b)));
            let mut any = (0..DRAFTS_OF_AN_EDGE)
                .map(|_| (piece.drafted(count - 1), piece.drafted(count - 1)));
            let (a, b) = of_the_form.find(is_new).or_else(|| any.find(is_new)).unwrap_or((0, 0));
            let mut edge = (piece.rolled(a, count - 1), piece.rolled(b, count - 1));
            while edge.0 == edge.1 || !taken.insert(sorted(edge)) {
                edge = free.next().expect("the nodes have room for all");
            }
            self.put(edge, piece);
        }
    }

    /// Puts an edge at the end, and then lets it change places with an earlier one.
    fn put(&mut self, edge: Edge, piece: &mut Piece<'_>) {
        let last = self.edges.len();
        let step = self.step_back(last, piece);
        self.edges.push(edge);
        self.edges.swap(last, last - step);
    }

    /// A roll that is 0 where all is in order.
    fn step_back(&self, most: usize, piece: &mut Piece<'_>) -> usize {
        let draft = if self.is_shuffled { piece.drafted(most) } else { 0 };
        piece.rolled(draft, most)
    }
}

/// The same tree with `root` as node 0, and each parent still before its children. Gives the new
/// parents, and each old node's new number.
fn rooted_at(root: usize, parents: &[usize]) -> (Vec<usize>, Vec<usize>) {
    let mut places = vec![usize::MAX; parents.len()];
    let mut new_parents: Vec<usize> = Vec::with_capacity(parents.len());
    // The way up to the old root now leads down from the new one.
    for node in std::iter::successors(Some(root), |&node| (node > 0).then(|| parents[node])) {
        places[node] = new_parents.len();
        new_parents.push(places[node].saturating_sub(1));
    }
    for (node, &parent) in parents.iter().enumerate() {
        if places[node] == usize::MAX {
            places[node] = new_parents.len();
            new_parents.push(places[parent]);
        }
    }
    (new_parents, places)
}

/// The call's form, and whether its labels are shuffled.
fn form_and_labels<F: Copy>(
    forms: &[(F, &'static str, Labels)],
    piece: &mut Piece<'_>,
) -> (F, bool) {
    let (form, name, labels) = piece.form_among(forms);
    let is_shuffled = labels == Labels::Shuffled;
    piece.report_as([
        name,
        if is_shuffled { ", with shuffled labels" } else { ", with labels in order" },
    ]);
    (form, is_shuffled)
}

/// The side of a square with about so many cells.
fn side_of(count: usize) -> usize {
    (count.saturating_sub(1) as f64).sqrt() as usize + 1
}

fn count_of_nodes(nodes: &RangeInclusive<usize>) -> usize {
    if nodes.is_empty() { 0 } else { (nodes.end() - nodes.start()).saturating_add(1) }
}

#[track_caller]
fn count_with_room_for(edges: usize, nodes: &RangeInclusive<usize>) -> usize {
    let count = count_of_nodes(nodes);
    if edges as u128 > count as u128 * count.saturating_sub(1) as u128 / 2 {
        panic!("the nodes {:?} have fewer than {} pairs", nodes, edges);
    }
    count
}

fn counted_from(first: usize, mut edges: Vec<Edge>) -> Vec<Edge> {
    edges.iter_mut().for_each(|edge| *edge = (first + edge.0, first + edge.1));
    edges
}
