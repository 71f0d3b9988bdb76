/** Louvain community detection, with no randomness: the same graph always gives the same groups. */

const MAX_PASSES = 20

/** Undirected and weighted: each node's neighbours, with each edge stored from both ends. */
export type Graph = Map<string, Map<string, number>>

export function addEdge(graph: Graph, a: string, b: string, weight: number): void {
  addArc(graph, a, b, weight)
  addArc(graph, b, a, weight)
}

function addArc(graph: Graph, from: string, to: string, weight: number): void {
  const neighbours = graph.get(from) ?? new Map<string, number>()
  neighbours.set(to, (neighbours.get(to) ?? 0) + weight)
  graph.set(from, neighbours)
}

/** The part of `graph` that lies among `nodes`. */
export function subgraph(graph: Graph, nodes: readonly string[]): Graph {
  const kept = new Set(nodes)
  const edgesOf = (node: string) => [...(graph.get(node) ?? [])].filter(([other]) => kept.has(other))
  return new Map(nodes.map(node => [node, new Map(edgesOf(node))]))
}

/** Groups of nodes that are more tightly linked to each other than to the rest. Every node is in exactly one. */
export function findCommunities(graph: Graph): string[][] {
  const communityOf = moveNodes(graph)
  const members = Map.groupBy(graph.keys(), node => communityOf.get(node) ?? node)
  if (members.size === graph.size) return [...members.values()]

  const merged: Graph = new Map([...members.keys()].map(community => [community, new Map<string, number>()]))
  for (const [node, neighbours] of graph) {
    for (const [other, weight] of neighbours) addArc(merged, communityOf.get(node) ?? node, communityOf.get(other) ?? other, weight)
  }
  return findCommunities(merged).map(group => group.flatMap(community => members.get(community) ?? []))
}

/** Moves each node to the neighbouring community where modularity gains most, until none moves. */
function moveNodes(graph: Graph): Map<string, string> {
  const degrees = new Map([...graph].map(([node, neighbours]) => [node, sum(neighbours.values())]))
  const totalDegree = sum(degrees.values()) || 1
  const communityOf = new Map([...graph.keys()].map(node => [node, node]))
  const communityDegrees = new Map(degrees)

  function move(node: string, neighbours: Map<string, number>): boolean {
    const degree = degrees.get(node) ?? 0
    const current = communityOf.get(node) ?? node
    const links = new Map([[current, 0]])
    for (const [other, weight] of neighbours) {
      const community = communityOf.get(other) ?? other
      if (other !== node) links.set(community, (links.get(community) ?? 0) + weight)
    }
    communityDegrees.set(current, (communityDegrees.get(current) ?? 0) - degree)
    const gain = (community: string) => (links.get(community) ?? 0) - ((communityDegrees.get(community) ?? 0) * degree) / totalDegree
    const best = [...links.keys()].reduce((a, b) => (gain(b) > gain(a) + Number.EPSILON ? b : a))
    communityDegrees.set(best, (communityDegrees.get(best) ?? 0) + degree)
    communityOf.set(node, best)
    return best !== current
  }

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let hasMoved = false
    for (const [node, neighbours] of graph) if (move(node, neighbours)) hasMoved = true
    if (!hasMoved) break
  }
  return communityOf
}

function sum(values: Iterable<number>): number {
  return [...values].reduce((total, value) => total + value, 0)
}
