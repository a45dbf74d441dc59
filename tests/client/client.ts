// Only compiled: the types generated from openapi.yaml accept right calls and reject wrong ones.
import createClient from "openapi-fetch";
import type { paths } from "../../build/client/schema";

const client = createClient<paths>();

export async function hunt(): Promise<number[] | string> {
  const { data, error } = await client.POST("/monkey", { body: { n: 2, edges: [[0, 1]] } });
  if (error) return error.detail;
  return data.possible ? data.shots : data.obstacle.kind;
}

export async function nights(): Promise<number | undefined> {
  const { data, error } = await client.POST("/mafia", {
    params: { query: { time_limit_ms: 100 } },
    body: { guilt: [1], reactions: [[0]], mafia: 0 },
  });
  return error?.code === "search_limit" ? error.lower_bound : data?.max_nights;
}

export async function hint(): Promise<number | undefined> {
  const { data } = await client.POST("/sheep/review", {
    params: { query: { moves: true } },
    body: { info: [0], edges: [], order: [] },
  });
  await client.POST("/hunters", { body: { n: 1, edges: [] } });
  return data?.continuation[0];
}

export async function mistakes() {
  // @ts-expect-error: an animal is 0 or 1
  await client.POST("/sheep", { body: { info: [2], edges: [] } });
  // @ts-expect-error: the order is missing
  await client.POST("/sheep/replay", { body: { info: [0], edges: [] } });
}
