export function repro(): Promise<number> {
  return Promise.reject(new Error('repro is not built yet'));
}
