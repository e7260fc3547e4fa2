//! Every way one turn can go, as a graph of throws and choices.

use std::sync::OnceLock;

use crate::game::{Faces, Move, Rules, Score, Turn};

/// How a turn ended, as far as later players care.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub score: Score,
    pub in_one_roll: bool,
    pub is_bought: bool,
}

impl From<&Turn> for Ending {
    fn from(turn: &Turn) -> Self {
        Self::at(Self::node_of(turn))
    }
}

/// Each score can be made in one roll, with a bought roll, or in neither way.
const WAYS: usize = 3;
const ENDINGS: usize = 13 * WAYS;

impl Ending {
    fn at(node: usize) -> Self {
        Self {
            score: Score((node / WAYS) as u8),
            in_one_roll: node % WAYS == 1,
            is_bought: node % WAYS == 2,
        }
    }

    fn node_of(turn: &Turn) -> usize {
        let way = usize::from(turn.rolls() == 1) + 2 * usize::from(turn.has_bought());
        usize::from(turn.score().0) * WAYS + way
    }
}

#[derive(Debug, PartialEq)]
enum Node {
    End,
    Throw(Vec<(usize, f64)>),
    Choose(Vec<(Move, usize)>),
}

/// The endings come first, and every node comes after those it leads to.
#[derive(Debug)]
pub struct Graph {
    nodes: Vec<Node>,
    /// The endings that can happen.
    endings: Vec<usize>,
    /// The node of each unfinished turn, by [`key`].
    index: Vec<Option<u8>>,
}

/// What an unfinished turn's future depends on. Loose dice are thrown again, so only cargo counts.
fn key(turn: &Turn) -> usize {
    let dice = turn.cargo().map_or(turn.banked().len(), |(higher, lower)| {
        3 + higher.index() * 6 + lower.index()
    });
    usize::from(turn.rolls()) * KEYS_PER_ROLL + dice
}

const KEYS_PER_ROLL: usize = 3 + 36;

impl Graph {
    /// Tries every legal move and every fall of the dice from `start`.
    pub fn explore(start: Turn) -> Self {
        let nodes = (0..ENDINGS).map(|_| Node::End).collect();
        let mut graph = Self {
            nodes,
            endings: Vec::new(),
            index: vec![None; usize::from(start.allowed() + 1) * KEYS_PER_ROLL],
        };
        graph.visit(start);
        graph
    }

    fn visit(&mut self, turn: Turn) -> usize {
        if let Some(node) = self.node_of(&turn) {
            if node < ENDINGS && !self.endings.contains(&node) {
                self.endings.push(node);
            }
            return node;
        }
        let moves = turn
            .legal()
            .iter()
            .map(|&action| (action, self.visit_move(turn, action)))
            .collect();
        let node = self.add(Node::Choose(moves));
        self.index[key(&turn)] = Some(u8::try_from(node).expect("a turn has under 256 nodes"));
        node
    }

    fn visit_move(&mut self, turn: Turn, action: Move) -> usize {
        let dice = turn
            .dice_for(action)
            .expect("only legal moves are explored");
        let mut ways = [0_u32; 256];
        let mut last = 0;
        for next in Faces::every(dice).filter_map(|faces| turn.after(action, faces).ok()) {
            last = self.visit(next);
            ways[last] += 1;
        }
        if dice == 0 {
            return last;
        }
        let all = f64::from(ways.iter().sum::<u32>());
        let edges = ways.iter().enumerate().filter(|(_, count)| **count > 0);
        self.add(Node::Throw(
            edges
                .map(|(node, &count)| (node, f64::from(count) / all))
                .collect(),
        ))
    }

    /// Equal nodes are shared, which is what keeps a look-up near a microsecond.
    fn add(&mut self, node: Node) -> usize {
        self.nodes
            .iter()
            .position(|known| *known == node)
            .unwrap_or_else(|| {
                self.nodes.push(node);
                self.nodes.len() - 1
            })
    }

    fn node_of(&self, turn: &Turn) -> Option<usize> {
        if turn.is_over() {
            Some(Ending::node_of(turn))
        } else {
            self.index.get(key(turn))?.map(usize::from)
        }
    }

    pub fn possible_endings(&self) -> impl Iterator<Item = Ending> {
        self.endings.iter().map(|&node| Ending::at(node))
    }

    /// The play that gets the most `payoff` on average.
    pub fn plan(&self, mut payoff: impl FnMut(Ending) -> f64) -> Plan<'_> {
        let mut values = vec![0.0; self.nodes.len()];
        for &node in &self.endings {
            values[node] = payoff(Ending::at(node));
        }
        for (at, node) in self.nodes.iter().enumerate().skip(ENDINGS) {
            values[at] = match node {
                Node::End => continue,
                Node::Throw(edges) => edges
                    .iter()
                    .map(|&(next, chance)| chance * values[next])
                    .sum(),
                Node::Choose(moves) => values[best(moves, &values)],
            };
        }
        Plan {
            graph: self,
            values,
        }
    }
}

/// Whether `value` is better than `other` by more than rounding.
pub fn beats(value: f64, other: f64) -> bool {
    value > other + 1e-12
}

/// Where the best move leads. Among equals the first wins, so a sure thing is kept.
fn best(moves: &[(Move, usize)], values: &[f64]) -> usize {
    let nexts = moves.iter().map(|&(_, next)| next);
    nexts
        .reduce(|best, next| {
            if beats(values[next], values[best]) {
                next
            } else {
                best
            }
        })
        .expect("an unfinished turn has a move")
}

/// The value of every point in a turn under one payoff.
pub struct Plan<'a> {
    graph: &'a Graph,
    values: Vec<f64>,
}

impl Plan<'_> {
    fn node(&self, turn: &Turn) -> usize {
        self.graph
            .node_of(turn)
            .expect("the graph holds every turn of its format")
    }

    pub fn value(&self, turn: &Turn) -> f64 {
        self.values[self.node(turn)]
    }

    /// Each legal move with its value.
    pub fn choices(&self, turn: &Turn) -> Vec<(Move, f64)> {
        match &self.graph.nodes[self.node(turn)] {
            Node::Choose(moves) => moves
                .iter()
                .map(|&(action, next)| (action, self.values[next]))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The chance of each ending when the plan is followed from `turn`.
    pub fn endings(&self, turn: &Turn) -> impl Iterator<Item = (Ending, f64)> + use<> {
        let mut reach = vec![0.0; self.values.len()];
        reach[self.node(turn)] = 1.0;
        for (at, node) in self.graph.nodes.iter().enumerate().skip(ENDINGS).rev() {
            let here = reach[at];
            match node {
                Node::Throw(edges) if here > 0.0 => edges
                    .iter()
                    .for_each(|&(next, chance)| reach[next] += here * chance),
                Node::Choose(moves) => reach[best(moves, &self.values)] += here,
                _ => {}
            }
        }
        let endings = reach.into_iter().take(ENDINGS).enumerate();
        endings
            .filter(|(_, chance)| *chance > 0.0)
            .map(|(node, chance)| (Ending::at(node), chance))
    }
}

/// A turn after which a roll is for sale.
pub(super) fn buying_turn() -> Turn {
    Rules::default()
        .format()
        .turn(None)
        .with_offer_up_to(Score::MIDNIGHT)
}

/// It serves the hammer too. A hammer who has beaten the point gets no offer, but would never take one.
pub(super) fn buying_graph() -> &'static Graph {
    static GRAPH: OnceLock<Graph> = OnceLock::new();
    GRAPH.get_or_init(|| Graph::explore(buying_turn()))
}
