// src/feature-map/job/draft/communities.ts
var MAX_PASSES = 20;
function addEdge(graph, a, b, weight) {
  addArc(graph, a, b, weight);
  addArc(graph, b, a, weight);
}
function addArc(graph, from, to, weight) {
  const neighbours = graph.get(from) ?? /* @__PURE__ */ new Map();
  neighbours.set(to, (neighbours.get(to) ?? 0) + weight);
  graph.set(from, neighbours);
}
function subgraph(graph, nodes) {
  const kept = new Set(nodes);
  const edgesOf = (node) => [...graph.get(node) ?? []].filter(([other]) => kept.has(other));
  return new Map(nodes.map((node) => [node, new Map(edgesOf(node))]));
}
function findCommunities(graph) {
  const communityOf = moveNodes(graph);
  const members = Map.groupBy(graph.keys(), (node) => communityOf.get(node) ?? node);
  if (members.size === graph.size) return [...members.values()];
  const merged = new Map([...members.keys()].map((community) => [community, /* @__PURE__ */ new Map()]));
  for (const [node, neighbours] of graph) {
    for (const [other, weight] of neighbours) addArc(merged, communityOf.get(node) ?? node, communityOf.get(other) ?? other, weight);
  }
  return findCommunities(merged).map((group) => group.flatMap((community) => members.get(community) ?? []));
}
function moveNodes(graph) {
  const degrees = new Map([...graph].map(([node, neighbours]) => [node, sum(neighbours.values())]));
  const totalDegree = sum(degrees.values()) || 1;
  const communityOf = new Map([...graph.keys()].map((node) => [node, node]));
  const communityDegrees = new Map(degrees);
  function move(node, neighbours) {
    const degree = degrees.get(node) ?? 0;
    const current = communityOf.get(node) ?? node;
    const links = /* @__PURE__ */ new Map([[current, 0]]);
    for (const [other, weight] of neighbours) {
      const community = communityOf.get(other) ?? other;
      if (other !== node) links.set(community, (links.get(community) ?? 0) + weight);
    }
    communityDegrees.set(current, (communityDegrees.get(current) ?? 0) - degree);
    const gain = (community) => (links.get(community) ?? 0) - (communityDegrees.get(community) ?? 0) * degree / totalDegree;
    const best = [...links.keys()].reduce((a, b) => gain(b) > gain(a) + Number.EPSILON ? b : a);
    communityDegrees.set(best, (communityDegrees.get(best) ?? 0) + degree);
    communityOf.set(node, best);
    return best !== current;
  }
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let hasMoved = false;
    for (const [node, neighbours] of graph) if (move(node, neighbours)) hasMoved = true;
    if (!hasMoved) break;
  }
  return communityOf;
}
function sum(values) {
  return [...values].reduce((total, value) => total + value, 0);
}
export {
  addEdge,
  findCommunities,
  subgraph
};
