export function judge(): Promise<number> {
  return Promise.reject(new Error('judge is not built yet'));
}
